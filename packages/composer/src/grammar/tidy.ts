import { upperFirst } from "./casing";

/** Resume shorthand, and what a letter has in its place. */
const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  [/^(?:[-*•▪◦·] ?|>(?=\p{L}))/u, ""],
  [/\[([^[\]]+)\]\([^()]+\)/g, "$1"],
  [/\(?\b(?:https?:\/\/|www\.|github\.com\/)\S+/g, ""],
  [/\*\*|__|`|\p{Extended_Pictographic}\uFE0F?/gu, ""],
  [/^Also (?=\p{Ll})|(?<=^I )also /u, ""],
  [/^(?:(?:key|main) )?(?:duties|responsibilities|achievements?|accomplishments?): /i, ""],
  [/,? +(?=: )| +(?=[,.](?: |$))/g, ""],
  [/(?<=\d) - (?=\d)/g, "-"],
  [/(\d) ?[–—] ?(?=[$£€]?\d)/g, "$1-"],
  [/ ?— ?| [–|-] | -- /g, " – "],
  [/ ?(?:→|->) ?/g, " to "],
  [/\bw\/o\b/g, "without"],
  [/\bw\/ ?/g, "with "],
  [/(?<=\b\p{Ll}+) [&+] | & (?=\p{Ll})|(?<=ed) & /gu, " and "],
  [/~ ?(?=[$£€]?\d)|\b(?:approx\.?) /g, "about "],
  [/\bincl\. /g, "including "],
  [/\bavg\b\.?/g, "average"],
  [/\bmgmt\b/g, "management"],
  [/\bdept\b\.?/g, "department"],
  [/\byrs\b/g, "years"],
  [/\bhrs\b/g, "hours"],
  [/\/(?:hr|hour)\b/g, " an hour"],
  [/\/(?:yr|year)\b/g, " a year"],
  [/\/(?:wk|week)\b/g, " a week"],
  [/\/(?:mo|month)\b/g, " a month"],
  [/(?<=[\dskKM])\/(day|night|shift)\b/g, " a $1"],
  [/,? etc\b\.?/g, ""],
];

/** One line of a resume or a post as running text. Every dash between phrases becomes " – ". */
export const tidy = (line: string): string =>
  SHORTHAND.reduce((text, [pattern, plain]) => text.replace(pattern, plain), line.replace(/\s+/g, " ").trim())
    .replace(/\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b/g, upperFirst)
    .replace(/ {2,}/g, " ")
    .trim();

export const withoutFullStop = (text: string): string => text.replace(/[.!;:, –]{1,4}$/, "");

export const listOf = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
