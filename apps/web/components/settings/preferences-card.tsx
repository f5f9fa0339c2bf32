"use client";

import type { Preferences } from "@sincerely/db";
import { SelectField } from "@sincerely/ui/field";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TagList } from "@/components/shell/tag-list";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { usePreferences } from "@/hooks/use-preferences";

// From a short note to a full page.
const LETTER_LENGTHS = [150, 200, 250, 300, 350, 400, 500];

export function PreferencesCard() {
  const { preferences, error, reload, change } = usePreferences();
  const saving = useRequest();
  const save = (json: Partial<Preferences>) => saving.run(() => change(json));

  return (
    <TitledCard title="Preferences" description="These apply to every new draft, and save as you change them.">
      {preferences ? (
        <>
          <TagList
            label="Words I never use"
            placeholder="Such as “synergy”"
            tags={preferences.neverUse}
            onChange={(neverUse) => save({ neverUse })}
          />
          <LetterLength words={preferences.letterWords} onChange={(letterWords) => save({ letterWords })} />
          <RequestError title="That was not saved" error={saving.error} />
        </>
      ) : (
        <Loading what="your preferences" error={error} onRetry={reload} />
      )}
    </TitledCard>
  );
}

function LetterLength({ words, onChange }: { words: number | null; onChange: (words: number | null) => void }) {
  // A length asked for in the chat can be any number.
  const lengths = [...new Set([...LETTER_LENGTHS, ...(words ? [words] : [])])].sort((a, b) => a - b);
  return (
    <SelectField
      label="Cover letter length"
      className="sm:w-64"
      value={words ?? ""}
      onChange={(event) => onChange(Number(event.target.value) || null)}
    >
      <option value="">No preference</option>
      {lengths.map((length) => (
        <option key={length} value={length}>
          At most {length} words
        </option>
      ))}
    </SelectField>
  );
}
