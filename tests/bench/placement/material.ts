import { readFileSync } from "node:fs";
import { join } from "node:path";
import { splitSentences } from "@sincerely/prose";
import { LABELLED, readCases, readJsonLines } from "../../quality/labelled";
import type { Random } from "./random";

export type Sentence = { text: string; rewordings: string[] };
/** What a letter is made from, and what may be typed into it later. */
export type Material = { sentences: Sentence[]; insertions: string[] };

const REWORDINGS_EACH = 4;
const FEWEST_SENTENCES = 6;
const ENDS_IN_INITIAL = /\b\p{Lu}\.$/u;
const OPENERS = ["More recently,", "On top of that,", "To give one example,", "As my resume shows,"];
const TAILS = ["which I enjoyed", "with help from my colleagues", "and I learned a lot from it"];
const STAND_INS = ["several", "main", "whole", "daily", "new", "handled", "work", "our"];

const CHANGES: readonly ((words: string[], random: Random) => string[])[] = [
  (words, { pick }) => [pick(OPENERS), ...words],
  (words, { pick }) => [...words, pick(TAILS)],
  (words, { below }) => words.toSpliced(1 + below(words.length - 1), Math.ceil(words.length / 4)),
  (words, { oneIn, pick }) => words.map((word) => (oneIn(5) ? pick(STAND_INS) : word)),
  (words, { below }) => {
    const cut = 1 + below(words.length - 1);
    return [...words.slice(cut), ...words.slice(0, cut)];
  },
];

function reword(text: string, random: Random): string {
  const changes = random.shuffle(CHANGES).slice(0, 1 + random.below(2));
  const changed = changes.reduce((words, change) => change(words, random), text.slice(0, -1).split(" ")).join(" ");
  return `${changed.charAt(0).toUpperCase()}${changed.slice(1)}.`;
}

/** Whether it stays one sentence wherever it is put, so that the right answer is known. */
const standsAlone = (text: string): boolean =>
  /^\p{Lu}.* .*[.!?]$/u.test(text) &&
  !ENDS_IN_INITIAL.test(text) &&
  splitSentences(`It rained. ${text} It rained.`)[1]?.text === text;

/** Each trade's claims, many of them near copies of each other, reworded by rule. Its post supplies the insertions. */
export function claimMaterial(random: Random): Material[] {
  return readCases(LABELLED.cases).map(({ claims, job }) => ({
    sentences: [...new Set(claims.map(({ text }) => text))].filter(standsAlone).map((text) => ({
      text,
      rewordings: Array.from({ length: REWORDINGS_EACH }, () => reword(text, random)).filter(
        (reworded) => reworded !== text && standsAlone(reworded),
      ),
    })),
    insertions: [...job.duties, ...job.requirements].map((line) => line.replace(/\.?$/, ".")).filter(standsAlone),
  }));
}

/** Drafts that people edited. A sentence that changed between two that did not is taken as their rewording of it. */
export function editedMaterial(sharedDir: string): Material[] {
  const textsOf = (text: string) => splitSentences(text).map((sentence) => sentence.text);
  const rows = readJsonLines<{ draft?: string; text: string }>(
    readFileSync(join(sharedDir, "data/edits.jsonl"), "utf8"),
  );
  const letters = rows.map(({ draft, text }) => {
    const [before, after] = [textsOf(draft ?? ""), textsOf(text)];
    const sentences = before.map((sentence, index) => {
      const slot = after.indexOf(before[index - 1] ?? "") + 1;
      const [edited = "", next] = after.slice(slot);
      const isReworded = slot > 0 && next === before[index + 1] && !after.includes(sentence) && standsAlone(edited);
      return { text: sentence, rewordings: isReworded ? [edited] : [] };
    });
    return sentences.filter((sentence) => standsAlone(sentence.text));
  });
  const insertions = readCases(LABELLED.cases).flatMap(({ claims }) =>
    claims.map(({ text }) => text).filter(standsAlone),
  );
  return letters
    .filter((sentences) => sentences.length >= FEWEST_SENTENCES && sentences.some(({ rewordings }) => rewordings[0]))
    .map((sentences) => ({ sentences, insertions }));
}
