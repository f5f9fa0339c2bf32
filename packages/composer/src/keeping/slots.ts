// From one application's names to slots, and from slots to another's.

import { type Brief, overlaps, type Range, WORDING_SLOTS, type WordingSlot } from "@sincerely/core";
import {
  HONORIFICS,
  indefiniteArticle,
  isCapitalised,
  lineOf,
  mendArticles,
  occurrences,
  type Token,
  termsOf,
  tokenize,
  upperFirst,
  wordSet,
} from "@sincerely/english";
import { applyPatches } from "@sincerely/prose";
import { tagWords } from "../grammar/tagger";
import { jobSlots, signature } from "../letter/names";
import type { Slots } from "../letter/voice";
import { coreOf, findDoubts } from "../planning/doubts";

export type Slotted = {
  text: string;
  /** A name was taken for the employer's from a part of it, which could also be a town or a word. */
  isLoose: boolean;
  /** A part of the employer's name, or the post's reference, is still there. */
  hasLeftover: boolean;
};

type Named = Range & { replacement: string; isLoose?: boolean };

const SLOT = /(\b[Aa]n? |\b[Tt]he )?\{(\w+)\}/g;
const JOB_NOUNS = wordSet("role position job post vacancy opening opportunity apprenticeship internship");
const READERS = wordSet("you your");
const AUTHORS = wordSet("i my me");

const slot = (name: WordingSlot) => `{${name}}`;

export const slotsIn = (text: string): string[] => Array.from(text.matchAll(SLOT), ([, , name = ""]) => name);

export const isSlot = (name: string): name is WordingSlot => WORDING_SLOTS.some((known) => known === name);

/** People type a name in lower case too. */
const mayBeName = (token: Token): boolean => isCapitalised(token) || tagWords(token.word)[0]?.isKnown === false;

/** Each longest run of tokens whose words all belong to the name, and of which one has some content. */
function runsOf(tokens: readonly Token[], name: string, fits: (token: Token) => boolean = () => true): Token[][] {
  const words = new Set(tokenize(name).map(({ word }) => word));
  const runs: Token[][] = [[]];
  const isContent = (token: Token) => termsOf(token.text).length > 0;
  for (const token of tokens) {
    if (words.has(token.word) && (!isContent(token) || fits(token))) runs.at(-1)?.push(token);
    else runs.push([]);
  }
  return runs
    .map((run) => run.slice(run.findIndex(isContent), run.findLastIndex(isContent) + 1))
    .filter((run) => run.some(isContent));
}

/** Without a possessive ending, which belongs to the sentence. */
function rangeOfName(run: readonly Token[]): Range {
  const last = run.at(-1);
  return { start: run[0]?.start ?? 0, end: (last?.end ?? 0) - (/['’]s$/.test(last?.text ?? "") ? 2 : 0) };
}

function findCompany(text: string, tokens: readonly Token[], { company, firm }: Slots, own: string): Named[] {
  if (!company || !firm || occurrences(own, firm).length > 0) return [];
  const replacement = slot("company");
  const whole = [company, firm, firm.replace(/^the /i, "")].flatMap((name) => occurrences(text, name));
  const words = tokenize(firm).filter(isCapitalised);
  const initials = words.map(({ text: word }) => word.charAt(0)).join("");
  const isApart = (run: Token[]) => {
    const [before, after] = [
      tokens[tokens.indexOf(run[0] as Token) - 1],
      tokens[tokens.indexOf(run.at(-1) as Token) + 1],
    ];
    return !(isCapitalised(before) && before !== tokens[0]) && !(isCapitalised(after) && after?.word !== "team");
  };
  const short = [
    ...runsOf(tokens, firm, mayBeName).filter((run) => run[0]?.word === words.find(({ word }) => word !== "the")?.word),
    ...tokens
      .filter((token) => initials.length > 1 && token.text.replace(/['’]s$/, "") === initials)
      .map((one) => [one]),
  ].filter((run) => isApart(run) && occurrences(own, lineOf(run)).length === 0);
  return [
    ...whole.map((range) => ({ ...range, replacement })),
    ...short.map((run) => ({ ...rangeOfName(run), replacement, isLoose: true })),
  ];
}

/**
 * A role's name is often the user's own title too, and "I became {role} in 2020" would be untrue of the next one. So it
 * is a slot only where the sentence shows that it means the job on offer.
 */
function findRole(
  text: string,
  tokens: readonly Token[],
  role: string | null,
  companies: Range[],
  own: string,
): Named[] {
  if (!role) return [];
  const isCompany = (token: Token | undefined) => companies.some(({ start }) => start === token?.start);
  const exact = [role, coreOf(role)].flatMap((name) => occurrences(text, name));
  return [...exact, ...runsOf(tokens, role).map(rangeOfName)].flatMap((range) => {
    const before = tokens.filter(({ end }) => end <= range.start);
    const [next, second, third] = tokens.filter(({ start }) => start >= range.end);
    const written = text.slice(range.start, range.end);
    if (before.slice(-2).some(({ word }) => word === "my")) return [];
    const speaker = before.findLast((token) => READERS.has(token.word) || AUTHORS.has(token.word) || isCompany(token));
    const isOffered =
      ["for", "re", "about"].includes(before.findLast(({ word }) => word !== "the")?.word ?? "") ||
      isCompany(second) ||
      (second?.word === "the" && isCompany(third)) ||
      (speaker !== undefined && !AUTHORS.has(speaker.word)) ||
      (role.includes(written) && occurrences(own, written).length === 0);
    const isRole = JOB_NOUNS.has(next?.word ?? "") || (exact.includes(range) && isOffered);
    return isRole ? { ...range, replacement: slot("role") } : [];
  });
}

/** A post's title may go on past what was read as its role: "Trade Teacher, Lift Systems". */
function withRestOfTitle(role: Named, text: string, { job }: Brief): Named {
  const [title] = occurrences(job.text, text.slice(role.start, role.end));
  const inPost = tokenize(job.text.slice(title?.end ?? job.text.length).split("\n", 1)[0] ?? "");
  const inText = tokenize(text.slice(role.end), role.end);
  const end = inText.findIndex(
    (token, at) => token.word !== inPost[at]?.word || (token.kind === "word" && !isCapitalised(token)),
  );
  const rest = inText.slice(0, end < 0 ? undefined : end);
  const last = rest.findLast(({ kind, text: mark }) => kind !== "mark" || mark === ")");
  const isCompany = occurrences(text.slice(role.end, last?.end ?? role.end), job.company ?? "").length > 0;
  return last && !isCompany ? { ...role, end: last.end } : role;
}

function findRecipient(tokens: readonly Token[], { recipient, firstName }: Slots, own: string): Named[] {
  return runsOf(tokens, recipient ?? "", mayBeName)
    .filter((run) => occurrences(own, lineOf(run)).length === 0)
    .map((run) => {
      const title = tokens.findLast(({ end, kind }) => end <= (run[0]?.start ?? 0) && kind === "word");
      const named = title && HONORIFICS.has(title.word) ? [title, ...run] : run;
      const isFirstName = named.length === 1 && named[0]?.word === lineOf(tokenize(firstName ?? ""));
      return { ...rangeOfName(named), replacement: slot(isFirstName ? "firstName" : "recipient") };
    });
}

/** Turns this application's names into slots. What is also a name in the user's own facts stays as it is. */
export function withSlots(text: string, brief: Brief): Slotted {
  const names = jobSlots(brief, []);
  const { reference } = brief.job;
  const own = [brief.author.name, brief.author.location, ...brief.facts.map((fact) => fact.text)].join("\n");
  const tokens = tokenize(text);
  const companies = findCompany(text, tokens, names, own);
  const found = [
    ...occurrences(text, reference ? `(reference ${reference})` : "").map(({ start, end }) => ({
      start: Math.max(0, start - 1),
      end,
      replacement: "",
    })),
    ...companies,
    ...findRole(text, tokens, names.role ?? null, companies, own).map((role) => withRestOfTitle(role, text, brief)),
    ...findRecipient(tokens, names, own),
  ];
  const named: Named[] = [];
  for (const one of found.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    if (!named.some((other) => overlaps(other, one))) named.push(one);
  }
  const slotted = applyPatches(text, named);
  const left = runsOf(tokenize(slotted), names.firm ?? "", mayBeName).filter(
    (run) => occurrences(own, lineOf(run)).length === 0,
  );
  return {
    text: slotted,
    isLoose: named.some(({ isLoose }) => isLoose),
    hasLeftover: left.length > 0 || occurrences(slotted, reference ?? "").length > 0,
  };
}

const IN_GENERAL: Record<WordingSlot, string> = {
  role: "advertised",
  company: "your team",
  recipient: "you",
  firstName: "you",
  myName: "me",
};

/** As it would read with no application in mind. */
export const withoutSlots = (wording: string): string =>
  mendArticles(wording.replace(/\{(\w+)\}/g, (all, name: string) => (isSlot(name) ? IN_GENERAL[name] : all)));

/** Fills in a wording for this application. Null when the post lacks one of its names, or it may be misread. */
export function slotFiller(brief: Brief): (wording: string, isOpening: boolean) => string | null {
  const { confirmed = [] } = brief.answers?.plan ?? {};
  const names = jobSlots(
    brief,
    findDoubts(brief).filter(({ value }) => !confirmed.includes(value)),
  );
  return (wording, isOpening) => {
    // The opening has the employer's name in full, and the rest as people say it.
    const values: Slots = {
      ...names,
      myName: brief.author.name && signature(brief.author.name),
      company: (isOpening ? names.company : names.firm) ?? null,
    };
    if (slotsIn(wording).some((name) => isSlot(name) && !values[name])) return null;
    const filled = wording.replace(SLOT, (all, article: string | undefined, name: string, at: number) => {
      const value = isSlot(name) ? values[name] : null;
      if (!value) return all;
      if (!article) return /(?:^|[.!?]\s)$/.test(wording.slice(0, at)) ? upperFirst(value) : value;
      const fitting = article.toLowerCase() === "the " ? "the" : indefiniteArticle(value);
      return `${/^[AT]/.test(article) ? upperFirst(fitting) : fitting} ${value.replace(/^the /i, "")}`;
    });
    // "Ltd." can end a sentence.
    return filled.replace(/(?<=\p{L}\.)\.(?!\.)/gu, "");
  };
}
