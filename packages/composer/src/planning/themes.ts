import { type Brief, clamp, type Fact, hashOf, sumOf, type Theme } from "@sincerely/core";
import { avoiding, hasFigure } from "@sincerely/english";
import { type Evidence, findEvidence, isClose, postLines, relatedness } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { isCredential } from "../saying/credentials";
import { CHANGE, CREDENTIAL, DEGREE, NOT_HELD, SUPPORTING_ROLE } from "../saying/cues";
import { wordingOf } from "../saying/kept";
import type { SayFact } from "../saying/say-fact";
import { type Candidate, sourceOf } from "./candidates";

export const QUALIFICATIONS = "qualifications";
export const MOST_THEMES = 4;
const SHORTEST_LIST = 2;

// In facts and their words. Strong lines are told up to enough, any that bear on the post until the letter is full,
// and others only to make up the least.
const ENOUGH = { facts: 5, words: 75 };
const LEAST = { facts: 3, words: 20 };
const FULL = { facts: 4, words: 65 };
const MOST_FROM = { first: 4, only: 6, later: 3, qualifications: 3 };
const LONGEST_LIST = 5;
const LONGEST_CREDENTIAL = 16;
const SCHOOL_LEAVING = /\b(?:high school|leaving cert\w*|GCSEs?|GED)\b/i;
const SAME_DEED_FROM = 0.75;
// Below this share of the best line's worth, a line pads the letter.
const WORTH_TELLING = 0.4;
const WORTH_LEADING = 0.65;

export const askTheme = (ask: string, facts: Fact[]): Theme => ({ id: `ask-${hashOf(ask).toString(36)}`, ask, facts });

/** The theme of the job or the section that a fact stands under. Its sentences are one, and its quoted lines another. */
export function sourceTheme(fact: Fact, say: SayFact): Theme {
  const id = `${say(fact)?.as === "quote" ? "list" : "work"}-${hashOf(sourceOf(fact)).toString(36)}`;
  return { id: isCredential(fact) ? QUALIFICATIONS : id, ask: null, facts: [] };
}

const isShouted = (text: string): boolean => /\p{Lu}{6}/u.test(text) && !/\p{Ll}/u.test(text);
const isQuoted = ({ saying }: Candidate): boolean => saying.as === "quote";
const reaches = (told: readonly Candidate[], { facts, words }: typeof ENOUGH): boolean =>
  told.length >= facts && countWords(told.map(({ fact }) => fact.text).join(" ")) >= words;

/** The best of each job that bears on the post, under the line of the post that it shows, then qualifications. */
export function chooseThemes(brief: Brief, candidates: readonly Candidate[], say: SayFact): Theme[] {
  const qualifications = qualificationsTheme(brief, say);
  const plain = candidates.filter(({ fact }) => !hasFigure(fact.text));
  const shunsFigures = brief.style?.usesMetrics === false && plain.length > 0;
  // Too few lines without a figure are made up with the best that have one.
  const measured = candidates.filter((line) => !plain.includes(line)).slice(0, Math.max(0, LEAST.facts - plain.length));
  const sources = bySource(shunsFigures ? [...plain, ...measured] : candidates);
  const least = (candidates[0]?.worth ?? 0) * WORTH_TELLING;
  const told: Candidate[] = [];
  const themes: Theme[] = [];
  for (const lines of sources) {
    const room = MOST_THEMES - qualifications.length - themes.length;
    if (room <= 0 || (themes.length > 1 && reaches(told, ENOUGH))) break;
    const isPadding = reaches(told, LEAST);
    const isOnly = !sources.some((other) => other !== lines && other.some(({ isRelevant }) => isRelevant));
    const worthy = lines.filter(({ isRelevant, worth, fact }, at) => {
      const isWanted = isRelevant || CHANGE.test(fact.text);
      const isShort = !reaches([...told, ...lines.slice(0, at)], isWanted ? FULL : LEAST);
      return isShort || ((isWanted || !isPadding) && worth >= least);
    });
    const most = MOST_FROM[told.length > 0 ? "later" : isOnly ? "only" : "first"];
    const best = bestOf(worthy, most, !isPadding || !told.some(isQuoted), told.length < LEAST.facts);
    for (const group of [best.filter((line) => !isQuoted(line)), best.filter(isQuoted)]) {
      themes.push(...themesOf(group, themes, told.length === 0 && !best.some(isQuoted), say));
    }
    told.push(...best);
  }
  return [...themes, ...qualifications];
}

/** Each job's lines, best first and each deed once, with the job that has most to show first. */
function bySource(candidates: readonly Candidate[]): Candidate[][] {
  const sources = new Map<string, Candidate[]>();
  for (const [at, item] of candidates.entries()) {
    if (candidates.slice(0, at).some(({ fact }) => relatedness(fact.text, item.fact.text) >= SAME_DEED_FROM)) continue;
    sources.set(sourceOf(item.fact), [...(sources.get(sourceOf(item.fact)) ?? []), item]);
  }
  const worthOf = (lines: Candidate[]) => sumOf(lines.slice(0, MOST_FROM.later), ({ worth }) => worth);
  return [...sources.values()].sort((a, b) => worthOf(b) - worthOf(a));
}

/** Lines that are quoted come as a list or not at all, unless the letter has too little else. */
function bestOf(lines: readonly Candidate[], most: number, mayList: boolean, isNeeded: boolean): Candidate[] {
  const [quotes, sentences] = [lines.filter(isQuoted), lines.filter((line) => !isQuoted(line))];
  const best = lines.slice(0, most);
  const listed = best.filter(isQuoted).length;
  const needsList = listed >= SHORTEST_LIST || (listed > 0 && sentences.length < SHORTEST_LIST);
  if (!mayList || !needsList) return sentences.slice(0, most);
  if (quotes.length < SHORTEST_LIST) return isNeeded && sentences.length === 0 ? quotes : sentences.slice(0, most);
  const list = quotes.slice(0, clamp(listed, SHORTEST_LIST, LONGEST_LIST));
  // One sentence before a list has to be among the best of the job, or it reads as if it were.
  const prose = sentences.filter((line) => best.includes(line));
  const isWeak = prose.length === 1 && (prose[0]?.worth ?? 0) < (best[0]?.worth ?? 0) * WORTH_LEADING;
  return lines.filter((line) => list.includes(line) || (!isWeak && prose.includes(line)));
}

/** One theme for the lines, or two where there are enough of them and they show different things. */
function themesOf(group: readonly Candidate[], earlier: readonly Theme[], maySplit: boolean, say: SayFact): Theme[] {
  const strongest = (lines: readonly Candidate[], asked: readonly (string | null)[]) =>
    lines
      // Having helped with the work is not having done it.
      .filter(({ fact }) => !SUPPORTING_ROLE.test(fact.text))
      .flatMap(({ evidence }) => evidence)
      // Nor does a line about the work show so many years of it, or a paper for it.
      .filter((item) => isClose(item) && !hasFigure(item.ask) && !CREDENTIAL.test(item.ask))
      .filter(({ ask }) => asked.every((old) => relatedness(old ?? "", ask) < SAME_DEED_FROM / 2))
      .sort((a, b) => b.strength - a.strength)[0];
  const asked = earlier.map(({ ask }) => ask);
  const first = strongest(group, asked);
  const others = group.filter(({ fact }) => fact !== first?.fact);
  const second =
    first && maySplit && group.length >= MOST_FROM.first ? strongest(others, [...asked, first.ask]) : undefined;
  const nearer = ({ evidence }: Candidate) =>
    evidence.find(({ ask }) => ask === first?.ask || ask === second?.ask)?.ask;
  const apart = second ? others.filter((line) => line.fact === second.fact || nearer(line) === second.ask) : [];
  // The fact that answers the post comes first, and the others keep the resume's order.
  const factsOf = (lines: readonly Candidate[], lead: Fact | undefined) => {
    const placeOf = (line: Candidate) => (line.fact === lead ? -1 : line.at);
    return lines.toSorted((a, b) => placeOf(a) - placeOf(b)).map(({ fact }) => fact);
  };
  const facts = factsOf(
    group.filter((line) => !apart.includes(line)),
    first?.fact,
  );
  return [
    ...facts.slice(0, 1).map((fact) => ({ ...sourceTheme(fact, say), ask: first?.ask ?? null, facts })),
    ...(second ? [askTheme(second.ask, factsOf(apart, second.fact))] : []),
  ];
}

/** For each thing that the post asks, in its order, the credential that comes closest, if it is held. */
function qualificationsTheme(brief: Brief, say: SayFact): Theme[] {
  const allows = avoiding(brief.neverUse);
  const isTellable = (fact: Fact) =>
    wordingOf(brief, fact) !== undefined ||
    say(fact)?.as === "credential" ||
    (say(fact)?.as === "quote" && !NOT_HELD.test(fact.text) && countWords(fact.text) <= LONGEST_CREDENTIAL);
  const held = brief.facts.filter(
    (fact) =>
      fact.kind !== "summary" && isCredential(fact) && allows(fact.text) && isTellable(fact) && !isShouted(fact.text),
  );
  const asks = postLines({ ...brief.job, duties: [] });
  // A resume has its highest degree first. To name a lower one would suggest that it is the highest.
  const highest = brief.facts.find(({ kind }) => kind === "education");
  // By words alone, a line under Education may be near because it is the name of a school.
  const isApt = (item: Evidence) =>
    item.level === "shown" ||
    (isClose(item) &&
      !DEGREE.test(item.fact.text) &&
      (item.fact.kind !== "education" || CREDENTIAL.test(item.fact.text)));
  const isOutgrown = (fact: Fact) => fact !== highest && SCHOOL_LEAVING.test(fact.text);
  const found = findEvidence(asks, held, brief).filter((item) => isApt(item) && !isOutgrown(item.fact));
  const named = asks.flatMap((ask) => found.find((item) => item.ask === ask)?.fact ?? []);
  const isNewcomer = brief.facts.filter(({ kind }) => kind === "position").length <= 1;
  const wantsDegree =
    isNewcomer || asks.some((ask) => /\b(?:degree|bachelor|master['’]?s|doctorate|diploma|qualification)\b/i.test(ask));
  const degree = held.filter(
    (fact) => wantsDegree && fact === highest && (say(fact)?.as === "credential" || DEGREE.test(fact.text)),
  );
  const facts = [...new Set([...named, ...degree])].slice(0, MOST_FROM.qualifications);
  return facts.length > 0 ? [{ id: QUALIFICATIONS, ask: null, facts }] : [];
}
