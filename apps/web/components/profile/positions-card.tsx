"use client";

import { describePosition } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { TitledCard } from "@/components/shell/titled-card";
import { HeadingFields } from "./heading-fields";
import { FactWordings } from "./kept-wording";
import { LineList } from "./line-list";
import {
  type FormPartProps,
  type FormPosition,
  newPosition,
  positionName,
  replaceRow,
  toPosition,
  withoutRow,
} from "./resume-form";
import { lineKeys } from "./use-wordings";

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
  const job = toPosition(position);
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
      <HeadingFields position={position} isNew={isNew} onChange={onChange} />
      <div className="not-has-[li]:-mt-3">
        <FactWordings keys={lineKeys(describePosition(job), job)} />
      </div>
      <h4 className="-mb-1.5 font-medium text-sm">What you did there</h4>
      <LineList
        noun="achievement"
        lines={position.achievements}
        position={job}
        onChange={(achievements, removed) => onChange({ achievements }, removed)}
      />
    </fieldset>
  );
}
