import type { CheckResult } from "@sincerely/checks";
import { type Brief, type DraftKind, type Fact, KIND_TRAITS, type OriginRange } from "@sincerely/core";
import { counted, hasPhrase, termsOf } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { checked, open, type StatusItem } from "./item";

/** Fewer words than these, greeting and name included, are a stub. */
const FEWEST_WORDS: Record<DraftKind, number> = {
  "cover-letter": 50,
  outreach: 30,
  "follow-up": 22,
  "thank-you": 22,
  "connection-note": 8,
  answer: 1,
};
// A cover letter under this is no stub, but has room for more.
const FULL_LETTER_WORDS = 150;
// With fewer words than this to tell from, a true letter is a short one.
const THIN_MATERIAL_WORDS = 60;
const FEWEST_WORDS_WHEN_THIN = 30;
// Under a small limit, a draft that fills this much of it is no stub.
const SHARE_OF_LIMIT = 0.4;
const CHARACTERS_A_WORD = 6;
// One term in common with a fact is chance.
const FEWEST_SHARED_TERMS = 2;
const MOST = 0.5;

type Draft = { text: string; check: CheckResult; facts: readonly Fact[]; origins: readonly OriginRange[] };

/**
 * An excuse can be worded in any way, so it is known by what it lacks: a letter names the job and tells something
 * that traces to a fact, a message greets someone, and an answer holds a fact or the user's own reply.
 */
export function substanceOf(draft: Draft, brief: Brief, doubted: readonly string[]): StatusItem[] {
  const { text, check } = draft;
  const { kind, job, note } = brief;
  const names = [job.role, job.company].flatMap((name) => (name && !doubted.includes(name) ? name : []));
  const namesJob = names.some((name) => hasPhrase(text, name) || shareIn(text, name) >= MOST);
  // In another language no sentence is traced, so nothing follows from there being none.
  const tellsFact = check.notices.length > 0 || tellsAFact(draft);
  const hasOwnWords = (note !== null && shareIn(text, note) >= MOST) || isMostlyTyped(draft);
  // "I have 9 years of experience" retells no line, but the checks have held its figure against the dates.
  const hasTrueFigure = /\d/.test(text) && check.problems.every(({ category }) => category !== "fact");
  const lacksJob = names.length > 0 && !namesJob && "names neither the job nor the employer";
  const lacksFact = !tellsFact && "tells nothing from your resume";
  const lacksGreeting = !check.greets && !tellsFact && !hasOwnWords && "greets nobody";

  const lacks = {
    "cover-letter": [lacksJob, lacksFact],
    outreach: [lacksJob, lacksFact],
    "connection-note": [!tellsFact && !hasOwnWords && lacksJob, lacksGreeting],
    "follow-up": [!hasOwnWords && lacksJob, lacksGreeting],
    "thank-you": [!hasOwnWords && lacksJob, lacksGreeting],
    answer: [!tellsFact && !hasOwnWords && !hasTrueFigure && "holds neither a fact of yours nor your own reply"],
  }[kind].filter(Boolean);
  const message = `This is not yet a real ${KIND_TRAITS[kind].name}: it ${lacks.join(", and ")}. Add that, or ask for another version.`;
  return lacks.length > 0 ? [open("substance", message)] : [];
}

const isMostlyTyped = ({ text, origins }: Draft): boolean =>
  origins
    .filter(({ origin }) => origin === "typed" || origin === "dictated")
    .reduce((sum, { start, end }) => sum + end - start, 0) >
  text.length * MOST;

const tellsAFact = ({ text, check, facts }: Draft): boolean =>
  check.sources.some(({ start, end, factIds }) => {
    const said = new Set(termsOf(text.slice(start, end)));
    return facts.some(({ id, text: fact }) => {
      const terms = factIds.includes(id) ? [...new Set(termsOf(fact))] : [];
      const shared = terms.filter((term) => said.has(term)).length;
      return shared > 0 && shared >= Math.min(FEWEST_SHARED_TERMS, terms.length);
    });
  });

/** Open for a stub. A short letter that is none is told what would make it better. */
export function lengthOf({ text, facts }: Draft, { kind, limit, note, answers }: Brief): StatusItem[] {
  const words = countWords(text);
  const room = limit ? limit.max / (limit.unit === "words" ? 1 : CHARACTERS_A_WORD) : Number.POSITIVE_INFINITY;
  const told = facts.filter((fact) => fact.kind === "achievement" || fact.kind === "note");
  const isThin = countWords(told.map((fact) => fact.text).join(" ")) < THIN_MATERIAL_WORDS;
  const fewest = Math.min(FEWEST_WORDS[kind], isThin ? FEWEST_WORDS_WHEN_THIN : room, room * SHARE_OF_LIMIT);

  const hasStory = Boolean(answers?.story) || facts.some(({ about }) => about);
  const wanted = [
    !note && "why you want this job",
    !hasStory && "the story behind one thing you did",
    isThin && "a few more lines on what you have done",
  ].filter(Boolean);
  const advice = kind === "cover-letter" && wanted.length > 0 ? `Add ${wanted.join(", or ")}.` : "";
  const length = counted(words, "word");
  if (words < fewest) {
    return [
      open("length", `At ${length}, this is too short to send. ${advice || "Add to it, or ask for another version."}`),
    ];
  }
  const hasRoom = words < FULL_LETTER_WORDS && room >= FULL_LETTER_WORDS;
  return hasRoom && advice ? [checked("length", `At ${length}, this is a short letter. ${advice}`)] : [];
}
