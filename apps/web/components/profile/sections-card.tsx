"use client";

import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { TitledCard } from "@/components/shell/titled-card";
import { LineList } from "./line-list";
import { type FormPartProps, type FormSection, newSection, replaceRow, sectionName, withoutRow } from "./resume-form";

export function SectionsCard({ form: { sections }, edit }: FormPartProps) {
  const [addedKey, setAddedKey] = useState<number>();
  const change = (section: FormSection, removed?: string) => edit({ sections: replaceRow(sections, section) }, removed);

  function add() {
    const section = newSection();
    setAddedKey(section.key);
    edit({ sections: [...sections, section] });
  }

  return (
    <TitledCard
      title="Other sections"
      description="Projects, certificates, volunteering and the like."
      aside={
        <Button variant="outline" size="sm" onClick={add}>
          <Plus />
          Add section
        </Button>
      }
    >
      {sections.map((section) => (
        <fieldset
          key={section.key}
          aria-label={sectionName(section)}
          className="grid min-w-0 grid-cols-1 gap-3 border-t pt-4"
        >
          <div className="flex items-end gap-1">
            <Field
              label="Heading"
              className="flex-1 [&>input]:font-semibold"
              autoFocus={section.key === addedKey}
              value={section.heading}
              onChange={(event) => change({ ...section, heading: event.target.value })}
            />
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove ${sectionName(section)}`}
              className="text-muted-foreground"
              onClick={() => edit({ sections: withoutRow(sections, section) }, sectionName(section))}
            >
              <Trash2 />
            </Button>
          </div>
          <LineList
            noun="line"
            lines={section.lines}
            onChange={(lines, removed) => change({ ...section, lines }, removed)}
          />
        </fieldset>
      ))}
    </TitledCard>
  );
}
