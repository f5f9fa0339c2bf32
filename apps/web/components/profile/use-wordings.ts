import type { WordingView } from "@sincerely/ai/keeping";
import { type Fact, factKey, type Note, type Tie, tieTo } from "@sincerely/core";
import { createContext } from "react";
import useSWR from "swr";
import { api } from "@/lib/api-client";

type Wordings = { wordings: WordingView[] };
export type WordingChange = { text: string } | { always: boolean };

/** `at` is the key of the fact on the page that it stands beside. Without one, it goes in the card of wordings. */
export type PlacedWording = WordingView & { at: string | null };

function placeOf({ part, state, facts }: WordingView, keys: ReadonlySet<string>): string | null {
  if (part !== "fact" || state === "replaced") return null;
  return facts.flatMap((tie) => (tie.now === null ? [] : (tie.now ?? tie).key)).find((key) => keys.has(key)) ?? null;
}

/** The user's wordings, read again whenever one of the facts on the page is saved. */
export function useWordings(facts: Fact[] | undefined) {
  const { data, error, mutate } = useSWR(
    facts ? { wordingsFor: facts.map(tieTo) } : null,
    // The keys travel with the answer, so that no wording is placed among facts newer than it is.
    async ({ wordingsFor }: { wordingsFor: Tie[] }) => ({
      ...(await api<Wordings>("/api/wordings")),
      keys: wordingsFor.map(({ key }) => key),
    }),
    { keepPreviousData: true, dedupingInterval: 0 },
  );
  const keys = new Set(data?.keys);
  const wordings = data?.wordings.map((wording): PlacedWording => ({ ...wording, at: placeOf(wording, keys) }));

  async function change(id: string, json: WordingChange) {
    await api(`/api/wordings/${id}`, { method: "PATCH", json });
    await mutate();
  }

  async function remove(id: string) {
    await api(`/api/wordings/${id}`, { method: "DELETE" });
    await mutate();
  }

  /** A note and a wording of the same words are shown as one thing, so the wording follows the note. Null deletes it. */
  async function follow(note: Note, text: string | null) {
    const twins = wordings?.filter((one) => one.at === noteKey(note) && isTheFact(one)) ?? [];
    // One that cannot follow is marked as not used, like that of any changed fact.
    await Promise.allSettled(twins.map(({ id }) => (text === null ? remove(id) : change(id, { text }))));
  }

  return { wordings, keys, error, reload: () => mutate(), change, remove, follow };
}

export const WordingsContext = createContext<ReturnType<typeof useWordings> | null>(null);

/** Its words are those of the note that it tells. */
export const isTheFact = ({ state, text, facts }: WordingView): boolean =>
  state === "used" && facts.length === 1 && facts.every((tie) => tie.key.startsWith("note-") && tie.text === text);

export const noteKey = ({ id, text }: Note): string =>
  factKey({ id: `note-${id}`, kind: "note", text, position: null, section: null });

/** The keys of the facts that one row of a resume is saved as. */
export const lineKeys = (row: string, position: Fact["position"] = null): string[] =>
  row
    .split("\n")
    .flatMap((line) => line.trim() || [])
    .map((text) => factKey({ id: "", kind: "other", text, position, section: null }));
