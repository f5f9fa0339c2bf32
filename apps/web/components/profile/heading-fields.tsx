import type { PositionName } from "@sincerely/core";
import { Field } from "@sincerely/ui/field";
import { type ChangeEvent, useState } from "react";
import { readDate } from "./date-text";
import { withName } from "./doubts";
import { NameField } from "./name-field";
import type { FormPosition } from "./resume-form";

type Props = { position: FormPosition; onChange: (change: Partial<FormPosition>) => void };

/** A position's title, employer, dates and place. */
export function HeadingFields({ position, isNew, onChange }: Props & { isNew?: boolean }) {
  const name = (field: PositionName) => ({
    value: position[field],
    doubtful: position.doubtful?.includes(field),
    onChange: (event: ChangeEvent<HTMLInputElement>) => onChange(withName(position, field, event.target.value)),
  });
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      <NameField label="Title" className="col-span-2" autoFocus={isNew} {...name("title")} />
      <NameField label="Employer" className="col-span-2" {...name("employer")} />
      <DateField edge="start" position={position} onChange={onChange} />
      <DateField edge="end" position={position} onChange={onChange} />
      <Field
        label="Location"
        className="col-span-2"
        value={position.location}
        onChange={(event) => onChange({ location: event.target.value })}
      />
    </div>
  );
}

const DATE_WORDS = {
  start: { label: "From", remedy: "Write it like 2021 or Sep 2021." },
  end: { label: "To", remedy: "Write it like 2023, Mar 2023 or Present." },
};

function DateField({ edge, position, onChange }: { edge: "start" | "end" } & Props) {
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
