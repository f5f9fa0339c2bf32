import type { Brief, Fact } from "@sincerely/core";
import { relatedness } from "@sincerely/evidence";
import { placeSlots } from "../letter/names";
import { paragraph, thought, written } from "../letter/paragraph";
import { voiceOf } from "../letter/voice";
import { findDoubts } from "../planning/doubts";
import { factSayer } from "../saying/say-fact";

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
  (fact?.position && placeSlots(fact.position, []).employer) ?? null;

export const namesEmployer = (text: string, { facts }: Brief): boolean =>
  facts.some(({ position }) => position?.employer && text.includes(position.employer));

/** A fact as a sentence, if it makes one. It names the employer, unless the sentence `before` it just has. */
export function restate(fact: Fact, brief: Brief, before = ""): string | null {
  const saying = factSayer(brief)(fact);
  const voice = voiceOf(brief, "", {});
  if (saying?.as === "written") return paragraph(written(saying.text), voice);
  if (saying?.as !== "sentences" || !saying.sentences.every(voice.allows)) return null;
  const employer = fact.position && placeSlots(fact.position, findDoubts(brief)).employer;
  const setting = employer && !before.includes(employer) ? `at ${employer}, ` : "";
  return paragraph(
    saying.sentences.flatMap((text, at) => thought(at === 0 ? setting + text : text)),
    voice,
  );
}
