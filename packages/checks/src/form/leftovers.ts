import type { CheckRule } from "@sincerely/core";
import type { Finding } from "../findings/finding";

type Leftover = {
  rule: CheckRule;
  message: string;
  pattern: RegExp;
  /** What should stand in its place, where `$1` is the first group. Absent when only the user can know. */
  replacement?: string;
};

const placeholder = { rule: "placeholder", message: "This is a placeholder. Fill it in or remove it." } as const;
const markdown = { rule: "markdown", message: "This is Markdown. The reader will see the marks as typed." } as const;
const chatter = {
  rule: "chatter",
  message: "This is addressed to you, not to the employer.",
  replacement: "",
} as const;

/** What templates and models leave in a letter. Every repeat is bounded, so a scan stays linear. */
const LEFTOVERS: readonly Leftover[] = [
  { ...placeholder, pattern: /\[(?!sic\])[^[\]\n]{1,120}\](?!\()/g },
  { ...placeholder, pattern: /\$?\{\{?[^{}\n]{1,80}\}\}?/g },
  { ...placeholder, pattern: /<<?(?!https?:)\p{L}[\p{L} _'’-]{1,60}>>?/gu },
  { ...placeholder, pattern: /\((?:insert|add|enter|your name|company name)\b[^()\n]{0,80}\)/gi },
  { ...placeholder, pattern: /_{3,80}|\bX{2,8}\b%?|\bX%|\$X\b|\bTB[DC]\b|\b(?:XYZ|ABC) (?:Company|Corp\w{0,7})\b/g },
  { ...placeholder, pattern: /\blorem ipsum\b|^(?:your (?:full )?name|company name)(?: here)?$/gim },
  {
    rule: "refusal",
    message: "This is a model declining the task, not part of a letter.",
    replacement: "",
    pattern:
      /\b(?:as an? (?:AI(?: language model| assistant| model)?|(?:large )?language model),|(?:I(?:['’]m| am) sorry,? but )?I(?: cannot| can['’]t| won['’]t|(?:['’]m| am) (?:unable|not able) to) (?:(?:help|assist)(?: you)? with (?:that|this)|(?:fulfill?|comply with|complete) (?:that|this|your) request|(?:write|create|generate|provide|produce) (?:a|that|this|the|your) (?:cover )?(?:letter|message|content)|fabricate))[^.!\n]{0,300}[.!]?/gi,
  },
  {
    ...chatter,
    pattern:
      /^(?:(?:sure|certainly|of course|absolutely|okay)[,!.] ?)?(?:here(?:['’]s| is)|below is) (?:an?|the|your) [^\n.]{0,60}\b(?:letter|draft|message|version|e-?mail|note)\b[^\n.:]{0,200}[.:]?|^(?:sure|certainly|of course|absolutely)[!.]$/gim,
  },
  {
    ...chatter,
    pattern:
      /\b(?:(?:let me know if you(?:['’]d| would)? (?:like|want|need)|would you like) (?:me to (?:adjust|revise|shorten|tailor|change|rewrite|make it)|any (?:changes|edits|adjustments|revisions|tweaks)|a (?:shorter|longer|different) (?:version|tone))|feel free to (?:adjust|customi[sz]e|edit|modify|tweak|personali[sz]e)|I hope this (?:draft |letter )?helps(?=[.!]))[^.!?\n]{0,200}[.!?]?/gi,
  },
  { ...chatter, pattern: /^\(?word count:[^\n]{0,40}/gim },
  { ...markdown, pattern: /\*\*([^*\n]{1,300})\*\*/g, replacement: "$1" },
  { ...markdown, pattern: /(?<![\w*])\*([^\s*][^*\n]{0,200})\*(?![\w*])/g, replacement: "$1" },
  { ...markdown, pattern: /(?<!\w)__?([^\s_][^_\n]{0,200})__?(?!\w)/g, replacement: "$1" },
  { ...markdown, pattern: /(?<!`)`([^`\n]{1,200})`/g, replacement: "$1" },
  { ...markdown, pattern: /\[([^[\]\n]{1,120})\]\(([^()\s]{1,300})\)/g, replacement: "$1 ($2)" },
  { ...markdown, pattern: /^(?:#{1,6} |```\w{0,20}$|-{3,80}$|\*{3,80}$)/gm, replacement: "" },
];

/** Placeholders, a model's refusal or chatter, and Markdown. */
export function findLeftovers(text: string): Finding[] {
  return LEFTOVERS.flatMap(({ rule, message, pattern, replacement }) =>
    [...text.matchAll(pattern)].map((match) => ({
      rule,
      message,
      range: { start: match.index, end: match.index + match[0].length },
      suggestions: replacement === undefined ? [] : [replacement.replace(/\$(\d)/g, (_, group) => match[group] ?? "")],
    })),
  );
}
