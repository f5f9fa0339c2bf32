"use client";

import { Field } from "@sincerely/ui/field";
import type { ChangeEvent } from "react";
import { TagList } from "@/components/shell/tag-list";
import { TitledCard } from "@/components/shell/titled-card";
import { withOwnName } from "./doubts";
import { FactWordings } from "./kept-wording";
import { LineList } from "./line-list";
import { NameField } from "./name-field";
import { PositionsCard } from "./positions-card";
import type { FormPartProps, Line } from "./resume-form";
import { SectionsCard } from "./sections-card";
import { UnplacedCard } from "./unplaced-card";
import { lineKeys } from "./use-wordings";

/** Everything that was read from a resume, in fields that correct it. */
export function ResumeFields({ form, edit }: FormPartProps) {
  const text = (field: "email" | "phone" | "location") => ({
    value: form[field],
    onChange: (event: ChangeEvent<HTMLInputElement>) => edit({ [field]: event.target.value }),
  });
  const lines = (field: "links" | "summary" | "education") => ({
    lines: form[field],
    onChange: (changed: Line[], removed?: string) => edit({ [field]: changed }, removed),
  });

  function changeSkills(skills: string[]) {
    const kept = new Set(skills);
    const removed = form.skills.find((skill) => !kept.has(skill));
    edit({ skills }, removed);
    return true;
  }

  return (
    <>
      <UnplacedCard form={form} edit={edit} />
      <TitledCard title="About you">
        <div className="grid gap-3 sm:grid-cols-2">
          <NameField
            label="Name"
            autoComplete="name"
            hint="Your letters are signed with this."
            value={form.name}
            doubtful={Boolean(form.doubtful?.length)}
            onChange={(event) => edit(withOwnName(form, event.target.value))}
          />
          <Field label="Email" autoComplete="email" inputMode="email" {...text("email")} />
          <Field label="Phone" autoComplete="tel" inputMode="tel" {...text("phone")} />
          <Field label="Location" {...text("location")} />
        </div>
        <h3 className="-mb-2.5 font-medium text-sm">Links</h3>
        <LineList noun="link" {...lines("links")} />
        <h3 className="-mb-2.5 font-medium text-sm">Summary</h3>
        <LineList noun="sentence" {...lines("summary")} />
      </TitledCard>
      <PositionsCard form={form} edit={edit} />
      <TitledCard title="Skills">
        <div>
          <TagList label="Add skills" placeholder="Commas between them" tags={form.skills} onChange={changeSkills} />
          <FactWordings keys={form.skills.flatMap((skill) => lineKeys(skill))} />
        </div>
      </TitledCard>
      <TitledCard title="Education">
        <LineList noun="degree or course" {...lines("education")} />
      </TitledCard>
      <SectionsCard form={form} edit={edit} />
    </>
  );
}
