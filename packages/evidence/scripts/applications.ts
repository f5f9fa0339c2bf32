// Reads the files in applications/, whose README gives their form.
import { readdirSync, readFileSync } from "node:fs";
import { type Job, listFacts, overlaps, type Range, type Resume } from "@sincerely/core";
import { wordsOf } from "@sincerely/english";
import { type Material, readMaterial } from "../src/claims/material";
import { readStatements } from "../src/claims/statement";
import { type Entry, readEntries } from "../src/facts/entries";

/** The product's readers, which this package may not import. */
export type Parsers = { parseResume(text: string): Resume; parseJob(text: string): Job };

export type Application = ReturnType<typeof readApplication>;
export type MarkedStatement = Application["statements"][number];

// About the day that the applications were written for.
const TODAY = "2025-07-01";
const FOLDER = new URL("applications/", import.meta.url);

export const readApplications = (parsers: Parsers): Application[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .flatMap((name) => readFileSync(new URL(name, FOLDER), "utf8").split(/^(?==== resume)/m))
    .filter((text) => text.trim())
    .map((text) => readApplication(text, parsers));

function readApplication(text: string, { parseResume, parseJob }: Parsers) {
  const parts = (name: string) =>
    text.split(/^=== /m).flatMap((part) => (part.startsWith(name) ? part.slice(name.length).trim() : []));
  const resume = parseResume(parts("resume").join());
  const requirements = parts("requirements")
    .join()
    .split("\n")
    .map((line) => line.split("||").map((part) => part.trim()));
  const job = { ...parseJob(parts("post").join()), requirements: requirements.map(([ask = ""]) => ask) };
  const material = readMaterial({ facts: listFacts(resume), job, author: resume, today: TODAY });
  const entries = readEntries(material.facts);
  const spelled = (words: string) => ` ${wordsOf(words).join(" ")} `;
  const shows = ({ text: line, fact: { kind, position } }: Entry, quote: string) => {
    const names = kind === "position" ? [position?.title, position?.employer].flatMap((name) => name ?? []) : [];
    const year = position?.start?.slice(0, 4);
    return (
      spelled(line).includes(spelled(quote)) ||
      [line, ...names].some((part) => spelled(quote).includes(spelled(part))) ||
      (kind === "position" && year !== undefined && new RegExp(`${year} ?(?:[-–]|to)`).test(quote))
    );
  };
  return {
    material,
    entries,
    asks: requirements.map(([ask = "", ...quotes]) => ({
      ask,
      isMet: quotes[0] !== "-",
      shownBy: entries.all.filter((entry) => quotes.some((quote) => quote !== "-" && shows(entry, quote))),
    })),
    statements: parts("letter").flatMap((letter) => markedStatements(letter, material)),
  };
}

function markedStatements(letter: string, material: Material) {
  const { plain, marks } = unmarked(letter);
  const passages = [...plain.matchAll(/.+/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    kind: "prose" as const,
  }));
  return readStatements(passages, material).map((statement) => ({
    ...statement,
    marks: marks.filter((mark) => overlaps(mark, statement)),
  }));
}

const KINDS = { "[": "claim", "{": "untrue", "<": "denial" } as const;

function unmarked(letter: string) {
  const marks: (Range & { kind: (typeof KINDS)[keyof typeof KINDS] })[] = [];
  const open: typeof marks = [];
  let plain = "";
  for (const char of letter) {
    if (char === "[" || char === "{" || char === "<") open.push({ kind: KINDS[char], start: plain.length, end: 0 });
    else if ("]}>".includes(char)) marks.push(...open.splice(-1).map((mark) => ({ ...mark, end: plain.length })));
    else plain += char;
    if (char === "\n") open.length = 0;
  }
  return { plain, marks };
}

/** Single sentences with their claims marked, of the kinds that whole letters have too few of. */
export function readSentences({ parseJob }: Parsers): MarkedStatement[] {
  const material = readMaterial({ facts: [], job: parseJob("Post"), author: { name: null }, today: TODAY });
  return markedStatements(readFileSync(new URL("sentences.txt", import.meta.url), "utf8"), material);
}
