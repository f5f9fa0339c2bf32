import type { Ruling, Vouch } from "./evidence";
import type { Fact } from "./fact";
import { hashOf } from "./numbers";

/** Something that the post asks for, with the facts that show it. */
export type Theme = {
  /** Lasts while the theme does, so that the user's order can name it. */
  id: string;
  /** The post's line. Null for facts that are worth telling though no line plainly asks for them. */
  ask: string | null;
  facts: Fact[];
};

export const INSTRUCTION_TOPICS = ["reference", "start", "pay", "hours", "right", "link", "tell"] as const;
export type InstructionTopic = (typeof INSTRUCTION_TOPICS)[number];

/** A sentence of the post that tells applicants what to include. */
export type Instruction = {
  quote: string;
  topics: InstructionTopic[];
  /** The user's answer, or the post's own reference. Null while it is open, and empty when they passed on it. */
  reply: string | null;
};

/** A name that may have been misread. Until the user confirms or corrects it, no letter has it, unless it is their own. */
export type Doubt = { field: "role" | "company" | "title" | "employer" | "name"; value: string };

/** What a draft will say and in what order. Both writers work from it. */
export type Plan = {
  /** Why this employer, in the user's words. */
  motive: string | null;
  /** A career gap or change, in the user's words. */
  gap: string | null;
  themes: Theme[];
  /** `about` is the fact that it tells of, when that is plain. */
  story: { fact: Fact; about: Fact | null } | null;
  /** The fact that matters most for this post, while the plan has no story. */
  storyWanted: Fact | null;
  instructions: Instruction[];
  /** What the draft ends by asking for. */
  close: "interview" | "call";
  doubts: Doubt[];
  /** The facts and stories that could be pinned, best first. Those left out are among them. */
  spare: Fact[];
};

/** What the user has decided about one application's plan. Facts are named by `factKey`. */
export type PlanChoices = {
  /** With `ask`, the user has said that the fact shows that line of the post. */
  pinned?: { fact: string; ask?: string }[];
  leftOut?: string[];
  /** Ids of themes. Those not named follow. */
  order?: string[];
  /** Doubtful names that are right as they stand. */
  confirmed?: string[];
  rulings?: Ruling[];
};

/** Names a fact for as long as it says the same, wherever it moves in the resume. A note's key outlasts an edit. */
export const factKey = ({ id, kind, text, position }: Fact): string =>
  kind === "note" ? id : `line-${hashOf(`${position?.start ?? ""} ${text}`).toString(36)}`;

/** What the user said about one application, in their own words. An empty answer is a question they passed on. */
export type Answers = {
  /** Why this employer. */
  why?: string;
  /** Whom they spoke with, when, and about what. */
  who?: string;
  when?: string;
  discussed?: string;
  /** Their own replies to a form's questions that no fact answered, and to the post's instructions. */
  form?: { question: string; reply: string /** It came from their saved answers. */; saved?: boolean }[];
  /** A story for this application alone. Empty too once the question has been answered with one saved under Profile. */
  story?: string;
  /** A career gap or change, if they want the letter to speak of it. */
  gap?: string;
  plan?: PlanChoices;
  vouched?: Vouch[];
};

/** Whom one draft is for, when they spoke and about what. */
export type Contact = Pick<Answers, "who" | "when" | "discussed">;
