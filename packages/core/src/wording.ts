import type { DraftKind } from "./draft-kind";
import { describePosition, type Fact } from "./fact";
import { factKey } from "./plan";

/** In a letter's order. `greeting` is for a reader with a name, and `unnamed-greeting` for one without. */
export const WORDING_PARTS = [
  "greeting",
  "unnamed-greeting",
  "opening",
  "fact",
  "close",
  "sign-off",
  "postscript",
] as const;
export type WordingPart = (typeof WORDING_PARTS)[number];

/** What a wording may hold in braces. Each letter fills them in from its own post and resume. */
export const WORDING_SLOTS = ["role", "company", "recipient", "firstName", "myName"] as const;
export type WordingSlot = (typeof WORDING_SLOTS)[number];

/** A fact as it stood when a wording was kept. `key` is its `factKey`, and `job` its position in words. */
export type Tie = { key: string; text: string; job: string | null };

/** A part of a letter as the user says it, kept at their request. */
export type Wording = {
  id: string;
  part: WordingPart;
  /** The kind of draft that it was kept from. Only a fact's wording serves other kinds. */
  kind: DraftKind;
  text: string;
  /** The facts that it tells. */
  facts: Tie[];
  /**
   * For a fact that the user brought into a letter themselves: before the other facts or after them, and whether in
   * every letter or only where the post bears on it.
   */
  added: { place: "first" | "last"; always: boolean } | null;
};

export const tieTo = (fact: Fact): Tie => ({
  key: factKey(fact),
  text: fact.text,
  job: fact.position && describePosition(fact.position),
});

/** The fact, if it still says what it did. */
export const tiedFact = ({ key, text, job }: Tie, facts: readonly Fact[]): Fact | undefined =>
  facts.find((fact) => fact.text === text && factKey(fact) === key && tieTo(fact).job === job);

/** Whether both are for the same place in a letter, so that the newer replaces the older. */
export const areRivals = (a: Omit<Wording, "id">, b: Omit<Wording, "id">): boolean =>
  a.part === b.part &&
  a.kind === b.kind &&
  (a.part !== "fact" || a.facts.some(({ key }) => b.facts.some((tie) => tie.key === key)));

/** Those that no later one has replaced. They are given oldest first. */
export const currentWordings = <Kept extends Wording>(kept: readonly Kept[]): Kept[] =>
  kept.filter((wording, at) => !kept.slice(at + 1).some((later) => areRivals(wording, later)));

/** The kinds of sentence that a writer adds of its own accord. Stored cuts hold these ids, so they never change. */
export const STOCK_SENTENCES = {
  goodwill: "Saying how glad you would be to work there",
  introduction: "Introducing your latest job",
  ask: "Repeating what the post asks for",
  relevance: "Saying that your work is close to theirs",
  "drawing-on": "Saying which job you would draw on",
  "story-lead": "Announcing a story",
  skills: "Listing your skills",
  "more-in-resume": "Pointing to your resume",
  fit: "Saying that your experience fits",
  meeting: "Asking for a conversation",
  interest: "Hoping to meet the team",
  thanks: "Thanking the reader",
} as const;
export type StockId = keyof typeof STOCK_SENTENCES;

export const isStockId = (id: string): id is StockId => Object.hasOwn(STOCK_SENTENCES, id);
