import type { Fact } from "@sincerely/core";

const MONTHS = "January February March April May June July August September October November December".split(" ");
const YEAR = /^(?:19|20)\d\d$/;
const ONGOING = /^(?:present|now|current|today|ongoing)$/;

/** `2021-09` as "Sep 2021". */
export function showDate(date: string | null): string {
  if (date === "present") return "Present";
  const [year = "", month] = date?.split("-") ?? [];
  const name = MONTHS[Number(month) - 1];
  return name ? `${name.slice(0, 3)} ${year}` : year;
}

/** A fact as it is shown. A position's line holds its dates as they are stored. */
export const showFact = ({ kind, text }: Pick<Fact, "kind" | "text">): string =>
  kind === "position" ? text.replace(/\b\d{4}-\d\d\b(?=[^(]*\)$)/g, showDate) : text;

/** A typed date in the form that a position stores: null when blank, undefined when it is no date. */
export function readDate(text: string, edge: "start" | "end"): string | null | undefined {
  const typed = text.trim().toLowerCase();
  if (!typed) return null;
  if (ONGOING.test(typed)) return edge === "end" ? "present" : undefined;

  const parts = typed.split(/[\s,./-]+/);
  const year = parts.find((part) => YEAR.test(part));
  if (!year || parts.length === 1) return year;
  const month = parts.length === 2 ? readMonth(parts.find((part) => part !== year) ?? "") : 0;
  return month >= 1 && month <= MONTHS.length ? `${year}-${String(month).padStart(2, "0")}` : undefined;
}

function readMonth(word: string): number {
  if (/^\d\d?$/.test(word)) return Number(word);
  // Two letters could be March or May, June or July.
  return word.length < 3 ? 0 : MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}
