import type { PlanChoices } from "./plan";

/** What the user said about one application, in their own words. An empty answer is a question they passed on. */
export type Answers = {
  /** Why this employer. */
  why?: string;
  /** Whom they spoke with, when, and about what. */
  who?: string;
  when?: string;
  discussed?: string;
  /** Their own replies to a form's questions that no fact answered, and to the post's instructions. */
  form?: { question: string; reply: string }[];
  /** A story for this application alone. Empty too once the question has been answered with one saved under Profile. */
  story?: string;
  /** A career gap or change, if they want the letter to speak of it. */
  gap?: string;
  plan?: PlanChoices;
};

/** Whom one draft is for, when they spoke and about what. */
export type Contact = Pick<Answers, "who" | "when" | "discussed">;
