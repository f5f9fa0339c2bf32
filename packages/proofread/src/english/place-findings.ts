import { overlaps, type Patch, type Problem } from "@sincerely/core";
import { wordSet, wordsOf } from "@sincerely/english";
import nlp from "compromise";
import { languageProblem } from "../problems/language-problem";
import { slipCost } from "../spelling/slip-cost";
import { linksIn, namesIn } from "./names";

/** What a model says is wrong. It gives no offsets, since it cannot count. */
export type QuotedFinding = { quote: string; fix: string; why: string };

const GRAMMAR_WORDS = wordSet(
  "a an the this that these those of in on at to for from with by as and but so which who whom is are was were be been am has have had do does did i me my it its their there than then",
);
const CARRIES_FACT =
  /\d+(?:[.,]\d+)*|[$£€%]|n['’]t\b|\b(?:not|no|never|cannot|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty|hundred|thousand|[mb]illion)\b/gi;
const RESPELLING = 1.6;

const rootOf = (word: string): string => nlp(word).compute("root").text("root");
const isSameWord = (a: string, b: string) =>
  slipCost(a.replace("'", ""), b.replace("'", "")) <= Math.min(RESPELLING, a.length / 4) || rootOf(a) === rootOf(b);

/** Whether the fix only respells, inflects and reorders the quote's words, and changes the small words between them. */
function keepsMeaning({ quote, fix }: Omit<QuotedFinding, "why">): boolean {
  const factsOf = (text: string) =>
    text
      .toLowerCase()
      .match(CARRIES_FACT)
      ?.join(" ")
      .replace(/n['’]t|cannot/g, "not");
  const covers = (from: string[], to: string[]) =>
    from.every((word) => GRAMMAR_WORDS.has(word) || to.some((other) => isSameWord(word, other)));
  const [before, after] = [wordsOf(quote), wordsOf(fix)];
  return factsOf(quote) === factsOf(fix) && covers(before, after) && covers(after, before);
}

/** The same for a patch on whole sentences, which must also keep their names and links. */
export function onlyProofreads({ quote, replacement: fix }: Patch): boolean {
  const fixed = [...namesIn(quote), ...linksIn(quote)].map(({ start, end }) => quote.slice(start, end));
  return fix.trim() !== "" && fixed.every((words) => fix.includes(words)) && keepsMeaning({ quote, fix });
}

/** The findings whose quote stands exactly once in the block, as whole words, and whose fix changes no fact. */
export function placeFindings(block: string, findings: readonly QuotedFinding[]): Problem[] {
  const [names, links] = [namesIn(block), linksIn(block)];
  const isInWord = (index: number) => /^[\p{L}\p{N}]{2}$/u.test(block.slice(Math.max(0, index - 1), index + 1));
  const placed: Problem[] = [];
  for (const finding of findings) {
    const { quote, fix, why } = finding;
    const starts: number[] = [];
    for (let at = block.indexOf(quote); quote && at >= 0; at = block.indexOf(quote, at + 1)) {
      if (!isInWord(at) && !isInWord(at + quote.length)) starts.push(at);
    }
    const [start] = starts;
    if (start === undefined || starts.length > 1 || quote === fix || !keepsMeaning(finding)) continue;

    const range = { start, end: start + quote.length };
    const keepsNames = names.every((name) => !overlaps(name, range) || fix.includes(name.word));
    if (keepsNames && ![...links, ...placed].some((taken) => overlaps(taken, range))) {
      placed.push(languageProblem(block, range, "model", why || "The model suggests this.", [fix]));
    }
  }
  return placed.sort((a, b) => a.start - b.start);
}
