"use client";

import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Plus, Trash2 } from "lucide-react";
import { type ChangeEvent, useState } from "react";
import { TitledCard } from "@/components/shell/titled-card";
import { readDate } from "./date-text";
import { LineList } from "./line-list";
import {
  type FormPartProps,
  type FormPosition,
  newPosition,
  positionName,
  replaceRow,
  withoutRow,
} from "./resume-form";

export function PositionsCard({ form: { positions }, edit }: FormPartProps) {
  const [addedKey, setAddedKey] = useState<number>();

  function add() {
    const position = newPosition();
    setAddedKey(position.key);
    edit({ positions: [position, ...positions] });
  }

  return (
    <TitledCard
      title="Experience"
      description={
        positions.length === 0 ? "No positions were found. Add any jobs, internships or placements." : undefined
      }
      aside={
        <Button variant="outline" size="sm" onClick={add}>
          <Plus />
          Add position
        </Button>
      }
    >
      {positions.map((position) => (
        <PositionFields
          key={position.key}
          position={position}
          isNew={position.key === addedKey}
          onChange={(change, removed) =>
            edit({ positions: replaceRow(positions, { ...position, ...change }) }, removed)
          }
          onRemove={() => edit({ positions: withoutRow(positions, position) }, positionName(position))}
        />
      ))}
    </TitledCard>
  );
}

type PositionFieldsProps = {
  position: FormPosition;
  isNew: boolean;
  onChange: (change: Partial<FormPosition>, removed?: string) => void;
  onRemove: () => void;
};

function PositionFields({ position, isNew, onChange, onRemove }: PositionFieldsProps) {
  const name = positionName(position);
  const text = (field: "title" | "employer" | "location") => ({
    value: position[field],
    onChange: (event: ChangeEvent<HTMLInputElement>) => onChange({ [field]: event.target.value }),
  });
  return (
    <fieldset aria-label={name} className="grid min-w-0 grid-cols-1 gap-3 border-t pt-4">
      <div className="flex items-center justify-between gap-2">
        <h3 className="wrap-anywhere font-semibold">{name}</h3>
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Remove ${name}`}
          className="text-muted-foreground"
          onClick={onRemove}
        >
          <Trash2 />
        </Button>
      </div>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <Field label="Title" className="col-span-2" autoFocus={isNew} {...text("title")} />
        <Field label="Employer" className="col-span-2" {...text("employer")} />
        <DateField edge="start" position={position} onChange={onChange} />
        <DateField edge="end" position={position} onChange={onChange} />
        <Field label="Location" className="col-span-2" {...text("location")} />
      </div>
      <h4 className="-mb-1.5 font-medium text-sm">What you did there</h4>
      <LineList
        noun="achievement"
        lines={position.achievements}
        onChange={(achievements, removed) => onChange({ achievements }, removed)}
      />
    </fieldset>
  );
}

const DATE_WORDS = {
  start: { label: "From", remedy: "Write it like 2021 or Sep 2021." },
  end: { label: "To", remedy: "Write it like 2023, Mar 2023 or Present." },
};

function DateField({
  edge,
  position,
  onChange,
}: { edge: "start" | "end" } & Pick<PositionFieldsProps, "position" | "onChange">) {
  const date = position[edge];
  const [typing, setTyping] = useState(false);

  function change({ target: { value: text } }: ChangeEvent<HTMLInputElement>) {
    const read = readDate(text, edge);
    setTyping(true);
    onChange({ [edge]: { text, value: read === undefined ? date.value : read } });
  }

  return (
    <Field
      label={DATE_WORDS[edge].label}
      error={!typing && readDate(date.text, edge) === undefined ? DATE_WORDS[edge].remedy : undefined}
      value={date.text}
      onChange={change}
      onBlur={() => setTyping(false)}
    />
  );
}
