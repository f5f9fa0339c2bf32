import type { Brief, Fact } from "@sincerely/core";
import { bare, isDeterminer, leadsOn, readVerb } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import { uncapitalised } from "../grammar/casing";
import { placeSlots } from "../letter/names";
import { paragraph, thought, written } from "../letter/paragraph";
import { voiceOf } from "../letter/voice";
import { findDoubts } from "../planning/doubts";
import { afterColon } from "../saying/own-words";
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

/** Any fact as something that a letter can hold. A line that makes no sentence is quoted. Null for a heading. */
export function tellFact(fact: Fact, brief: Brief, before = ""): string | null {
  const saying = factSayer(brief)(fact);
  const employer = fact.position && placeSlots(fact.position, findDoubts(brief)).employer;
  if (saying?.as === "credential") return `My qualifications include ${saying.name}.`;
  // "BLS, ACLS" has the capitals of a heading.
  if (!saying && fact.section && !fact.text.endsWith(":")) return `From my background: ${fact.text}.`;
  if (saying?.as !== "quote") return restate(fact, brief, before);
  if (fact.kind === "skill") return `My skills include ${afterColon(saying.line)}.`;
  const [first, second] = saying.line.split(" ").map(bare);
  // A draft quotes a line that is in the least doubt. Here the user reads the sentence before it goes in.
  if (
    fact.kind === "achievement" &&
    readVerb(first ?? "")?.form === "past" &&
    second &&
    (isDeterminer(second) || second === "and" || !leadsOn(second))
  ) {
    const setting = employer && !before.includes(employer) ? `At ${employer}, ` : "";
    return `${setting}I ${uncapitalised(saying.line)}.`;
  }
  const source = employer ? `my work at ${employer}` : fact.kind === "education" ? "my education" : "my background";
  return `From ${source}: ${saying.line}.`;
}
