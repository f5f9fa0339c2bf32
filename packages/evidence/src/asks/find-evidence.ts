// The one ranking of facts for a line of the post. The Job tab and the plan both read it.
import { type Brief, type EvidenceLevel, type Fact, factKey, type Job } from "@sincerely/core";
import { hasPhrase, isAcronym, readDuration, wordsOf } from "@sincerely/english";
import { isInDictionary } from "@sincerely/english/synonyms";
import { standingOf } from "../facts/credentials";
import { type Entries, type Entry, readEntries } from "../facts/entries";
import { hasName } from "../facts/likeness";
import { monthsWorked } from "../tenure/tenure";
import { type Ask, holdsDegree, readAsk } from "./ask";
import { findSharing, findVerbatim } from "./by-words";
import { alternativesOf, findAskVerdict } from "./rank-facts";

/** How a fact bears on a line of the post, or on a story. One that is `missing` has only a word in common with it. */
export type Evidence = { ask: string; fact: Fact; level: EvidenceLevel; strength: number };

/** Whether it is about the same work, though it may not be shown to be all that is asked. */
export const isClose = ({ strength }: Evidence): boolean => strength >= 1;

/** No facts means that the resume does not show it, which is not to say that the user lacks it. */
export type RequirementMatch = { requirement: string; level: EvidenceLevel; factIds: string[]; perhapsIds: string[] };

type Known = Pick<Brief, "today" | "verdicts" | "answers"> & { facts: readonly Fact[] };

/** The chance from which a fact is shown, or asked about. Set on held-out applications: see docs/checks.md. */
export const CHANCE_FOR = { shown: 0.35, perhaps: 0.1 };
// By words alone, the strength from which a fact is asked about, and that of one which says the very thing.
const BY_WORDS = { perhaps: 0.75, verbatim: 2 };
// The user's word outranks any reading.
const RULED = 10;
// Enough to show why a requirement is met without listing half the resume.
const MOST_LISTED = 3;
// People round a length of service up, and so do recruiters.
const NEARLY = 0.9;

const entriesByFacts = new WeakMap<readonly Fact[], Entries>();

/** Every one of these facts that bears on each ask, strongest first. */
export function findEvidence(asks: readonly string[], among: readonly Fact[], known: Known): Evidence[] {
  const entries = entriesByFacts.get(known.facts) ?? readEntries(known.facts);
  entriesByFacts.set(known.facts, entries);
  const wanted = new Set(among.map(({ id }) => id));
  return asks
    .flatMap((ask) => {
      const rulings = rulingsOn(ask, known);
      const ruled = known.facts.filter((fact) => rulings.get(factKey(fact)) ?? confirms(fact, ask));
      const found = alternativesOf(ask).flatMap((part) => weigh(readAsk(part), entries, known));
      const all = [...ruled.map((fact) => ({ fact, level: "shown" as const, strength: RULED })), ...found.sort(byRank)];
      // A fact may be found by several of its sentences, or for several alternatives. Its best counts.
      const best = new Map<Fact, Evidence>();
      for (const item of all) if (!best.has(item.fact)) best.set(item.fact, { ...item, ask });
      return [...best.values()].filter(({ fact }) => wanted.has(fact.id) && rulings.get(factKey(fact)) !== false);
    })
    .sort(byRank);
}

const LEVELS: readonly EvidenceLevel[] = ["shown", "perhaps", "missing"];

const byRank = (a: Omit<Evidence, "ask">, b: Omit<Evidence, "ask">): number =>
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || b.strength - a.strength;

const rulingsOn = (ask: string, { answers }: Known): Map<string, boolean> =>
  new Map(
    [...(answers?.plan?.pinned ?? []).map((pin) => ({ ...pin, shows: true })), ...(answers?.plan?.rulings ?? [])]
      .filter((ruling) => ruling.ask === ask)
      .map(({ fact, shows }) => [fact, shows]),
  );

/** Whether a note repeats the line's words and does not take them back. */
function confirms({ kind, text }: Fact, line: string): boolean {
  if (kind !== "note") return false;
  const denies = (words: string) => /\b(?:no|not|never|learn)\b|n['’]t\b/i.test(words) || standingOf(words) !== "held";
  return [line, ...alternativesOf(line)].some(
    (ask) =>
      wordsOf(text).join() === wordsOf(ask).join() ||
      (wordsOf(ask).length > 1 && hasPhrase(text, ask) && (!denies(text) || denies(ask))),
  );
}

function weigh(ask: Ask, entries: Entries, { today, verdicts }: Known): Omit<Evidence, "ask">[] {
  const verdict = findAskVerdict(ask.text, verdicts);
  const [sharing, verbatim] = [findSharing(ask, entries), findVerbatim(ask, entries)];
  const found = [...new Set([...verbatim, ...entries.all])].flatMap(
    (entry): { entry: Entry; level: EvidenceLevel; strength: number } | [] => {
      // A note keeps its key when it is edited, so what was read of it holds only while the facts are the same.
      const chance =
        entry.fact.kind === "note" && verdict?.basis !== entries.basis ? undefined : verdict?.chances[entry.key];
      const strength = chance === undefined ? (sharing.get(entry) ?? 0) : chance / CHANCE_FOR.shown;
      if (verbatim.includes(entry))
        return { entry, level: "shown", strength: Math.max(BY_WORDS.verbatim, chance ? strength : 0) };
      if (chance !== undefined)
        return {
          entry,
          level: strength >= 1 ? "shown" : chance >= CHANCE_FOR.perhaps ? "perhaps" : "missing",
          strength,
        };
      // What the models passed over ranks below what they would ask about.
      if (verdict?.basis === entries.basis)
        return strength > 0
          ? { entry, level: "missing", strength: (Math.min(strength, 1) * CHANCE_FOR.perhaps) / CHANCE_FOR.shown }
          : [];
      return strength > 0 ? { entry, level: strength >= BY_WORDS.perhaps ? "perhaps" : "missing", strength } : [];
    },
  );
  const isMet =
    hasNames(ask, entries) &&
    meetsLimits(
      ask,
      found.flatMap(({ entry, level }) => (level === "shown" || (verdict && level === "perhaps") ? entry : [])),
      today,
    );
  return found.map(({ entry, level, strength }) => {
    const isOwn = isHeld(entry, ask);
    return {
      fact: entry.fact,
      level: level === "shown" && !(isMet && isOwn) ? "perhaps" : level,
      strength: isOwn ? strength : Math.min(strength, BY_WORDS.perhaps),
    };
  });
}

/** One product is not another, however alike. An acronym, such as "ERP", may name a kind of product. */
const hasNames = ({ names, isChoice }: Ask, { words }: Entries): boolean =>
  isChoice || names.every((name) => isAcronym(name) || isInDictionary(name) || hasName(name, words));

/** What code can know, whatever a model thinks: the level of a degree, and whether the years add up. */
function meetsLimits({ degree, months, isChoice }: Ask, bearing: readonly Entry[], today: string): boolean {
  const served = Math.max(
    monthsWorked(
      bearing.flatMap(({ fact }) => fact.position ?? []),
      today,
      "likely",
    ),
    ...bearing.map(({ fact, text }) => (fact.position ? 0 : (readDuration(text)?.months ?? 0))),
  );
  const limits = [
    ...(degree === undefined ? [] : [bearing.some((entry) => holdsDegree(entry, degree))]),
    ...(months > 0 ? [served >= months * NEARLY] : []),
  ];
  return isChoice && limits.length > 1 ? limits.some(Boolean) : limits.every(Boolean);
}

/** A course under way, a lapsed card or an ambition can only be asked about. */
const isHeld = ({ fact, text }: Entry, ask: Ask): boolean =>
  fact.position !== null ||
  standingOf(ask.text) !== "held" ||
  (standingOf(text) === "held" && !/\b(?:(?:looking|hoping|aiming) to|seeking|aspiring|beginner)\b/i.test(text));

/** For each of the job's requirements, the facts that show it, or else those that may. */
export function matchRequirements(
  job: Pick<Job, "requirements">,
  facts: readonly Fact[],
  today: Date,
  { verdicts, answers }: Pick<Brief, "verdicts" | "answers"> = {},
): RequirementMatch[] {
  const known = { facts, today: today.toISOString().slice(0, 10), verdicts, answers };
  return job.requirements.map((requirement) => {
    const found = findEvidence([requirement], facts, known);
    const idsAt = (wanted: EvidenceLevel) =>
      found
        .filter(({ level }) => level === wanted)
        .slice(0, MOST_LISTED)
        .map(({ fact }) => fact.id);
    return { requirement, level: found[0]?.level ?? "missing", factIds: idsAt("shown"), perhapsIds: idsAt("perhaps") };
  });
}
