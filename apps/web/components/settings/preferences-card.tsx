"use client";

import { DIALECTS, type Dialect } from "@sincerely/core";
import type { Preferences } from "@sincerely/db";
import { SelectField } from "@sincerely/ui/field";
import { Label } from "@sincerely/ui/label";
import { Switch } from "@sincerely/ui/switch";
import type { ModelSettingsView } from "@sincerely/workspace";
import { type ReactNode, useId } from "react";
import useSWR from "swr";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TagList } from "@/components/shell/tag-list";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { usePreferences } from "@/hooks/use-preferences";
import { api } from "@/lib/api-client";

// From a short note to a full page.
const LETTER_LENGTHS = [150, 200, 250, 300, 350, 400, 500];

export function PreferencesCard() {
  return (
    <SavingCard
      title="Preferences"
      description="These apply to every new draft, and save as you change them."
      what="your preferences"
    >
      {(preferences, save) => (
        <>
          <TagList
            label="Words I never use"
            placeholder="Such as “synergy”"
            tags={preferences.neverUse}
            onChange={(neverUse) => save({ neverUse })}
          />
          <LetterLength words={preferences.letterWords} onChange={(letterWords) => save({ letterWords })} />
        </>
      )}
    </SavingCard>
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

const DIALECT_NAMES: Record<Dialect, string> = { us: "American", uk: "British", ca: "Canadian", au: "Australian" };

export function ProofreadingCard() {
  return (
    <SavingCard
      title="Proofreading"
      description="Spelling and grammar are checked in your browser as you type. Words from your resume and the post count as known."
      what="your proofreading settings"
    >
      {(preferences, save) => (
        <>
          <Spelling dialect={preferences.dialect} onChange={(dialect) => save({ dialect })} />
          <TagList
            label="My dictionary"
            placeholder="A name or a term"
            tags={preferences.dictionary}
            onChange={(dictionary) => save({ dictionary })}
          />
          <ModelSwitch on={preferences.modelProofreads} onChange={(modelProofreads) => save({ modelProofreads })} />
        </>
      )}
    </SavingCard>
  );
}

function Spelling({ dialect, onChange }: { dialect: Dialect | null; onChange: (dialect: Dialect | null) => void }) {
  return (
    <SelectField
      label="Proofread in"
      className="sm:w-64"
      value={dialect ?? ""}
      onChange={({ target }) => onChange(DIALECTS.find((known) => known === target.value) ?? null)}
    >
      <option value="">My resume’s spelling</option>
      {DIALECTS.map((known) => (
        <option key={known} value={known}>
          {DIALECT_NAMES[known]} spelling
        </option>
      ))}
    </SelectField>
  );
}

function ModelSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }) {
  const id = useId();
  const writer = useSWR("/api/model", api<ModelSettingsView>).data?.writer;
  return (
    <div className="flex items-center justify-between gap-6">
      <div className="grid gap-0.5">
        <Label htmlFor={id}>Ask for a second reading</Label>
        <p id={`${id}-effect`} className="wrap-anywhere text-muted-foreground text-sm">
          {writer
            ? `When this is on, each paragraph of the open draft is sent to ${writer.id} at ${writer.origin}, and again when you change it. Your resume and the post are not.`
            : "This needs a model. With one set, each paragraph of the open draft is sent to it, and again when you change it."}
        </p>
      </div>
      <Switch
        id={id}
        aria-describedby={`${id}-effect`}
        checked={on}
        disabled={!writer && !on}
        onCheckedChange={onChange}
      />
    </div>
  );
}

type SavingCardProps = {
  title: string;
  description: string;
  what: string;
  children: (preferences: Preferences, save: (change: Partial<Preferences>) => Promise<boolean>) => ReactNode;
};

/** A card of preferences, each saved as it is changed. */
function SavingCard({ what, children, ...heading }: SavingCardProps) {
  const { preferences, error, reload, change } = usePreferences();
  const saving = useRequest();
  return (
    <TitledCard {...heading}>
      {preferences ? (
        children(preferences, (json) => saving.run(() => change(json)))
      ) : (
        <Loading what={what} error={error} onRetry={reload} />
      )}
      <RequestError title="That was not saved" error={saving.error} />
    </TitledCard>
  );
}
