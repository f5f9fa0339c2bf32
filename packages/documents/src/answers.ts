/** What the user said about one application, in their own words. An empty answer is a question they passed on. */
export type Answers = {
  /** Why this employer. */
  why?: string;
  /** Whom they spoke with, when, and about what. */
  who?: string;
  when?: string;
  discussed?: string;
  /** Their own replies to a form's questions that no fact answered. */
  form?: { question: string; reply: string }[];
};
