import { upperFirst } from "@sincerely/english";

/** Resume shorthand, and what a letter has in its place. */
const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  [/^(?:[-*•▪◦·] ?|>(?=\p{L}))/u, ""],
  [/\[([^[\]]+)\]\([^()]+\)/g, "$1"],
  [/(?:\(|[:,–—|-] )(?:https?:\/\/|www\.|github\.com\/)\S+$/, ""],
  [/\*\*|__|`|(?![®™©])\p{Extended_Pictographic}\uFE0F?/gu, ""],
  [/^Also (?=\p{Ll})|(?<=^I )also /u, ""],
  [/^(?:(?:key|main) )?(?:duties|responsibilities|achievements?|accomplishments?): /i, ""],
  [/,? +(?=: )| +(?=[,.](?: |$))/g, ""],
  [/(?<=\d) - (?=\d)/g, "-"],
  [/(\d) ?[–—] ?(?=[$£€]?\d)/g, "$1-"],
  [/ ?— ?| [–|-] | -- /g, " – "],
  [/(?<=\d\S{0,3}) ?(?:→|->) ?(?=[$£€]?\d)/g, " to "],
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
  [/(?<=\d\S{0,2}(?: \p{L}{1,15})?)\/(?:hr|hour)\b/gu, " an hour"],
  [/(?<=\d\S{0,2}(?: \p{L}{1,15})?)\/(?:yr|year)\b/gu, " a year"],
  [/(?<=\d\S{0,2}(?: \p{L}{1,15})?)\/(?:wk|week)\b/gu, " a week"],
  [/(?<=\d\S{0,2}(?: \p{L}{1,15})?)\/(?:mo|month)\b/gu, " a month"],
  [/(?<=\d\S{0,2}(?: \p{L}{1,15})?)\/(day|night|shift)\b/gu, " a $1"],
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
