import { type Brief, type Fact, relatedness } from "@sincerely/documents";
import { readEvidence } from "../evidence/read-evidence";
import { findNames, upperFirst } from "../grammar/casing";
import { jobSlots, placeSlots } from "../letter/names";
import { tell } from "../letter/tell";
import { voiceOf } from "../letter/voice";

// Below this, a sentence and a fact share a subject but tell different things.
const RETELLS = 0.4;

const withoutPlace = (sentence: string, { position }: Fact): string =>
  [position?.employer, position?.title].reduce<string>(
    (rest, name) => (name ? rest.replace(name, "") : rest),
    sentence,
  );

/** The achievement or note that a sentence tells, rightly or wrongly. */
export function factToldBy(sentence: string, { facts }: Brief, least = RETELLS): Fact | undefined {
  const deed = facts.filter(({ kind }) => kind === "position").reduce(withoutPlace, sentence);
  return facts
    .filter(({ kind }) => kind === "achievement" || kind === "note" || kind === "other")
    .map((fact) => ({ fact, score: relatedness(deed, fact.text) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)[0]?.fact;
}

export const employerOf = (fact: Fact | undefined): string | null =>
  (fact?.position && placeSlots(fact.position).employer) ?? null;

export const namesEmployer = (text: string, { facts }: Brief): boolean =>
  facts.some(({ position }) => position?.employer && text.includes(position.employer));

/** A fact in the composer's own words. It names the employer, unless the sentence `before` it just has. */
export function restate(fact: Fact, brief: Brief, before = ""): string | null {
  const voice = voiceOf(brief, "", jobSlots(brief));
  const names = findNames(brief.facts.map(({ text }) => text));
  const evidence = readEvidence(brief, { names, british: voice.british, authorName: brief.author.name }, voice).find(
    (one) => one.fact.id === fact.id,
  );
  if (!evidence) return null;
  const employer = employerOf(fact);
  const setting = employer && !before.includes(employer) ? `at ${employer}` : null;
  return tell(evidence.clauses, { setting, also: false, ended: evidence.ended, joint: null }, voice)
    .map(({ text }) => `${voice.finish(upperFirst(text))}.`)
    .join(" ");
}
