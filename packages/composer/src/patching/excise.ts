import { overlaps, type Range } from "@sincerely/core";
import { bare, leadsOn, readVerb, upperFirst } from "@sincerely/english";
import { countWords } from "@sincerely/prose";
import { listOf } from "../grammar/tidy";

// Fewer words than this would leave a stump.
const SHORTEST_REST = 4;
const NAME = "\\p{Lu}[\\p{L}\\d+#/-]*(?:\\.\\p{L}+)?(?: \\p{Lu}[\\p{L}\\d+#/-]*){0,2}";
const ITEM = `(?:${NAME}|[\\p{L}][\\p{L}\\d+#/-]*(?: (?!and |or )[\\p{L}][\\p{L}\\d+#/-]*){0,2}?)`;
const LIST = new RegExp(
  `(?<=\\b(?:in|with|using|uses?|used|includes?|included|including|as|are|know|of|on|like|speak|both) |: )${ITEM}(?:, ${ITEM}){0,12},? and ${ITEM}(?=[.,;!)]|$| (?:to|for|in|at|on|every|daily|each|and|which|that)\\b)`,
  "gu",
);
const CLAUSE_JOINT = /(?:, and|, but|;| [–—]) (?=(?:I|my|we)\b)/g;
const TAIL =
  /, (?:which|where|while|including|after which|so|and|[a-z]{3,}ing) | (?:using|by [a-z]{3,}ing) | and (?=[a-z]+ )| that (?=[a-z]+(?:s|ed) )/g;

const endOf = (sentence: string) => /[.!?]*$/.exec(sentence)?.[0] ?? "";
const isClosed = (text: string) => text.split("(").length === text.split(")").length;
const isWhole = (text: string) =>
  countWords(text) >= SHORTEST_REST && isClosed(text) && /\b(?:I|[Mm]y|[Ww]e)\b \S+ \S/.test(text);

/** The sentence without the list items or the clause where the ranges lie. Null when the rest cannot stand. */
export const excise = (sentence: string, ranges: readonly Range[]): string | null =>
  withoutItems(sentence, ranges) ??
  withoutClause(sentence, ranges) ??
  withoutSetting(sentence, ranges) ??
  withoutTail(sentence, Math.min(...ranges.map(({ start }) => start)));

function withoutItems(sentence: string, ranges: readonly Range[]): string | null {
  const lists = [...sentence.matchAll(LIST)];
  for (const { 0: list, index } of lists) {
    if (!ranges.every(({ start, end }) => start >= index && end <= index + list.length)) continue;
    let at = index;
    const items = list.split(/,? and |, /).map((text) => {
      const start = sentence.indexOf(text, at);
      at = start + text.length;
      return { text, start, end: at };
    });
    const isNoun = ({ text }: { text: string }) => {
      const first = bare(text.split(" ", 1)[0]);
      return first !== "i" && !leadsOn(first) && (/^\p{Lu}/u.test(text) || readVerb(first)?.form !== "past");
    };
    const kept = items.filter((item) => !ranges.some((range) => overlaps(range, item))).map(({ text }) => text);
    const head = sentence.slice(0, index);
    // "My tools are SQL" would not agree.
    if (!items.every(isNoun) || kept.length === 0 || (kept.length === 1 && /\b(?:are|both) $/.test(head))) continue;
    const rest =
      kept.length > 2 && list.includes(", and ") ? `${kept.slice(0, -1).join(", ")}, and ${kept.at(-1)}` : listOf(kept);
    return head + rest + sentence.slice(index + list.length);
  }
  return null;
}

// A place, a tool or a year that ends its clause: "in Cebu", "using Opera PMS", "in 2022".
const SETTING = /,? (?:in|using|since) (?:\p{Lu}[\p{L}\d+#-]*(?: \p{Lu}[\p{L}\d+#-]*){0,2}|(?:19|20)\d\d)(?=[.,])/gu;
// These need what follows them.
const NEEDS_SETTING =
  /\b(?:am|is|are|was|were|based|live[sd]?|\w*(?:experience|degree|skill|train|fluent|proficien|certif|interest|speciali|background|work)\w*)$/i;

function withoutSetting(sentence: string, ranges: readonly Range[]): string | null {
  for (const { 0: setting, index } of sentence.matchAll(SETTING)) {
    const [head, end] = [sentence.slice(0, index), index + setting.length];
    const isAll = ranges.every((range) => range.start > index && range.end <= end);
    if (isAll && isWhole(head) && !NEEDS_SETTING.test(head)) return head + sentence.slice(end);
  }
  return null;
}

function withoutClause(sentence: string, ranges: readonly Range[]): string | null {
  for (const { 0: joint, index } of sentence.matchAll(CLAUSE_JOINT)) {
    const [head, tail] = [sentence.slice(0, index), sentence.slice(index + joint.length)];
    if (!isWhole(head) || !isWhole(tail)) continue;
    if (ranges.every(({ start }) => start > index)) return head + endOf(sentence);
    if (ranges.every(({ end }) => end <= index) && !/\b(?:it|them|this|that|there|these|those)\b/.test(tail)) {
      const setting = /^At [^,]{2,60}, /.exec(head)?.[0] ?? "";
      const keepsSetting = setting && ranges.every(({ start }) => start >= setting.length);
      const own = tail.replace(/^I also /, "I ");
      return keepsSetting ? setting + own : upperFirst(own);
    }
  }
  return null;
}

/** The sentence up to the last joint before `from` that leaves it whole. */
export function withoutTail(sentence: string, from = sentence.length): string | null {
  for (const { 0: joint, index } of [...sentence.slice(0, from).matchAll(TAIL)].reverse()) {
    const head = sentence.slice(0, index).replace(/,$/, "");
    const next = sentence.slice(index + joint.length).split(" ", 1)[0] ?? "";
    const main = head.replace(/^At [^,]{2,60}? (?=I )/, "").replace(/^(?!I\b|My\b|We\b)[^,]*(?:, |$)/, "");
    // After "and" comes another deed, or the end of a list that must not be left open.
    const isSecondWay = next.endsWith("ing") && / by [a-z]{3,}ing [^,]*$/.test(head);
    const endsList =
      joint.includes("and ") && next !== "I" && !isSecondWay && (readVerb(next)?.form !== "past" || main.includes(","));
    const isInList = /^, \w+ing $/.test(joint) && /\b\w+ing\b[^,]{0,30}$/.test(head);
    const isAside =
      /^(?!I\b).*\bI \w+$|^(?:My|The) (?!work\b)/.test(main) || /\b(?:not only|both|between)\b/.test(main);
    if (!endsList && !isInList && !isAside && isWhole(main) && !leadsOn(bare(head.split(" ").at(-1))))
      return head + endOf(sentence);
  }
  return null;
}
