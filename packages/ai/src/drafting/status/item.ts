type StatusId =
  "facts" | "form" | "subject" | "substance" | "length" | "instructions" | "reading" | "name" | "grammar" | "meaning";

/** One line of a draft's status. An `open` one says what to do, and keeps the draft from being ready. */
export type StatusItem = { id: StatusId; state: "checked" | "open" | "unchecked"; message: string };

const item =
  (state: StatusItem["state"]) =>
  (id: StatusId, message: string): StatusItem => ({ id, state, message });

export const checked = item("checked");
export const open = item("open");
export const unchecked = item("unchecked");

const MAX_QUOTED = 3;

/** A few of the texts in quotation marks, and how many more there are. */
export function quoted(texts: readonly string[]): string {
  const all = [...new Set(texts)];
  const shown = all.slice(0, MAX_QUOTED).map((text) => `“${text}”`);
  return shown.join(", ") + (all.length > MAX_QUOTED ? ` and ${all.length - MAX_QUOTED} more` : "");
}
