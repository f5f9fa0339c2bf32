import type { Problem } from "@sincerely/core";
import { mayBeEnglish } from "@sincerely/english";
import type { BlockChecker, Findings, Language } from "@sincerely/proofread";
import type { ModelSettingsView } from "@sincerely/workspace";
import { useDeferredValue, useEffect, useEffectEvent, useMemo, useState } from "react";
import useSWR from "swr";
import { isUnknownWord } from "@/components/editor/problem-wording";
import { usePreferences } from "@/hooks/use-preferences";
import { api } from "@/lib/api-client";
import { DraftProofreader, NOT_PROOFREAD } from "@/lib/proofreading/draft-proofreader";
import { checkWithHarper } from "@/lib/proofreading/harper";

const NOT_ENGLISH = "Text that is not in English was not proofread.";

// By draft, so that a visit to another page does not bring them back.
const ignored = new Map<string, Problem[]>();

type Draft = {
  id: string;
  text: string;
  language: Language;
  /** A draft that nobody is looking at is not sent to the model. */
  inView: boolean;
};

export function useProofreading({ id, text, language, inView }: Draft) {
  const { preferences } = usePreferences();
  const { data: settings } = useSWR(preferences?.modelProofreads ? "/api/model" : null, api<ModelSettingsView>);
  const withModel = Boolean(settings?.writer);
  const [proofreader, setProofreader] = useState<DraftProofreader | null>(null);
  const [view, setView] = useState(NOT_PROOFREAD);

  // New known words count from the next check. Only a new spelling is a reason to read everything again.
  const knownText = useEffectEvent(() => language.knownText);
  const { dialect } = language;
  useEffect(() => {
    const harper = (block: string) => checkWithHarper(block, { dialect, knownText: knownText() });
    const started = new DraftProofreader({ harper, model: withModel ? modelChecker : null }, setView);
    for (const issue of ignored.get(id) ?? []) started.ignore(issue);
    setProofreader(started);
    return () => started.dispose();
  }, [id, dialect, withModel]);

  useEffect(() => {
    if (inView) proofreader?.type(text);
  }, [proofreader, text, inView]);

  useEffect(() => {
    const isAdded = (issue: Problem) => isUnknownWord(issue) && preferences?.dictionary.includes(issue.quote);
    for (const issue of view.issues.filter(isAdded)) proofreader?.ignore(issue);
  }, [proofreader, view.issues, preferences]);

  const settledText = useDeferredValue(text);
  const isEnglish = useMemo(() => settledText.split("\n").every(mayBeEnglish), [settledText]);

  return {
    ...view,
    status: view.text === text ? view.status : "checking",
    notices: [...(isEnglish ? [] : [NOT_ENGLISH]), ...(view.failure ? [view.failure] : [])],
    accept: (issue: Problem, replacement: string) => proofreader?.accept(issue, replacement),
    retry: () => proofreader?.retry(),
    ignore(issue: Problem) {
      ignored.set(id, [...(ignored.get(id) ?? []), issue]);
      proofreader?.ignore(issue);
    },
  };
}

const ask = (kind: keyof BlockChecker) => (block: string, signal: AbortSignal) =>
  api<Findings>("/api/proofread", { method: "POST", json: { kind, block }, signal });

const modelChecker: BlockChecker = { analyse: ask("analyse"), verify: ask("verify") };
