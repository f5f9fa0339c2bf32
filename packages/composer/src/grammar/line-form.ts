import { titleScore } from "@sincerely/documents";
import { uncapitalised } from "./casing";
import { afterSubject, formFeatures, gapFeatures, OPENERS } from "./form-features";
import { type LinearModel, predict } from "./linear-model";
import type { Word } from "./tagger";
import droppedArticles from "./weights/dropped-articles.json";
import postLines from "./weights/post-lines.json";
import resumeLines from "./weights/resume-lines.json";

/**
 * What a resume line needs before it: "I" (`past`, `present`) or "I am" (`state`). One that may need "I was" is never
 * certain enough, since a mistake turns it round: "I was reported to parents".
 */
type Predicate = "past" | "present" | "state";
/** `own` is a first-person sentence already. A `fragment` is whatever is not certain to be something else. */
export type LineForm = Predicate | "own" | "heading" | "fragment";

/** What a post's line follows: "someone to", "someone who", "involves" or "you ask for". */
export type AskForm = "task" | "does" | "doing" | "thing";

// Each bound was set on held-out lines, so that a wrong sentence is far rarer than a needless quotation.
const CERTAIN = 0.85;
// For a line that takes "am", or whose first word could open a noun phrase with nothing to settle the matter.
const BEYOND_DOUBT = 0.95;
const BEYOND_ALL_DOUBT = 0.98;
const HEADING_FROM = 0.5;
// A writer who drops articles in one line drops them in others, so less suspicion is enough there.
const CLIPPED_FROM = { careful: 0.3, hasty: 0.1, plainly: 0.8 };

const PREDICATES: readonly string[] = ["past", "present", "state"] satisfies Predicate[];
const ASK_FORMS: readonly string[] = ["task", "does", "doing", "thing"] satisfies AskForm[];
const OBJECT_OPENERS = ["DET", "PRON"];
const SUBJECT = /^(?:i|i'\w+|we|we'\w+|my)$/;

type Guess = { form: LineForm; isPlain: boolean; chance: number; clipped: number };

const likeliest = (chances: Map<string, number>): [string, number] =>
  [...chances].reduce((best, next) => (next[1] > best[1] ? next : best));

/** The forms of lines that stand together, such as those of one job. Each is read in the light of the others. */
export function formsOf(lines: readonly string[]): LineForm[] {
  const guesses = lines.map(guessForm);
  const isLed = ({ form }: Guess) => PREDICATES.includes(form);
  const isHasty = guesses.some((guess) => isLed(guess) && guess.clipped >= CLIPPED_FROM.plainly);
  return guesses.map((guess) => {
    if (!isLed(guess)) return guess.form;
    const others = guesses.filter((other) => other !== guess);
    const hasCompany = others.filter((other) => isLed(other) && other.isPlain).length * 2 >= Math.max(1, others.length);
    const isCertain = guess.isPlain || (hasCompany && guess.chance >= BEYOND_DOUBT);
    return isCertain && guess.clipped < CLIPPED_FROM[isHasty ? "hasty" : "careful"] ? guess.form : "fragment";
  });
}

function guessForm(line: string): Guess {
  const words = afterSubject(line);
  const [first, second] = words.slice(words[0]?.tag === "ADV" ? 1 : 0);
  const settled = (form: LineForm): Guess => ({ form, isPlain: true, chance: 1, clipped: 0 });
  if (/^(?:[Ii]|[Ww]e)(?:['’]\w+)? /.test(line)) return settled("own");

  if (!/^\p{L}/u.test(line)) return settled("fragment");

  const chances = predict(resumeLines, formFeatures(line, words));
  if ((chances.get("heading") ?? 0) >= HEADING_FROM) return settled("heading");
  const [label, own] = likeliest(chances);
  // "I cut waste" is right in either tense.
  const isActive = label === "past" || label === "present";
  const chance = isActive ? (chances.get("past") ?? 0) + (chances.get("present") ?? 0) : own;
  if (chance < (isActive || label === "own" ? CERTAIN : BEYOND_DOUBT)) return settled("fragment");
  if (label === "own") return settled(words.some(({ key }) => SUBJECT.test(key)) ? "own" : "fragment");
  if (!PREDICATES.includes(label) || !runsOn(words)) return settled("fragment");
  const hasObject = OBJECT_OPENERS.includes(second?.tag ?? "") || (second?.tag === "NUM" && label === "past");
  const isPlain =
    !isActive || (hasObject && !first?.mark) || ["active", "verb"].includes(OPENERS.get(first?.key ?? "") ?? "");
  const mayBeNouns =
    // "Lead QS for the hospital", "Schema-related incidents fell"
    (!hasObject && label === "present" && titleScore(first?.key ?? "") > 0) ||
    (!isPlain && /^(?!co-|re-)\w+-/.test(first?.key ?? "")) ||
    // "Skin fades, scissor cuts and beard trims"
    (!isPlain && Boolean(first?.mark || second?.mark) && chance < BEYOND_ALL_DOUBT);
  if (mayBeNouns) return settled("fragment");
  return { form: label as Predicate, isPlain, chance, clipped: chanceOfDroppedArticle(words) };
}

export const chanceOfDroppedArticle = (words: readonly Word[]): number =>
  Math.max(
    0,
    ...[...gapFeatures(words).values()].map((features) => predict(droppedArticles, features).get("missing") ?? 0),
  );

/** Whether each mark outside brackets parts the items of a list, or brings in a phrase that hangs on the sentence. */
function runsOn(words: readonly Word[]): boolean {
  let depth = 0;
  const outside = words.filter(({ text }) => {
    const wasInside = depth > 0 || text.startsWith("(");
    depth += text.split("(").length - text.split(")").length;
    return !wasInside || (depth === 0 && text.endsWith(","));
  });
  return (
    depth === 0 &&
    outside.every(({ mark }, at) => {
      const [next, ...rest] = outside.slice(at + 1);
      if (!next || mark === "" || mark === ")" || mark === ".") return true;
      const hangsOn =
        ["ADP", "CCONJ", "SCONJ"].includes(next.tag) ||
        /^(?:which|who|where|then|including|mostly|mainly|often)$/.test(next.key) ||
        (next.key.endsWith("ing") && next.tag === "VERB" && !next.mark);
      const listEnd = rest.findIndex(({ tag }) => tag === "CCONJ");
      const isListed = listEnd >= 0 && ![next, ...rest.slice(0, listEnd)].some(({ tag }) => tag === "AUX");
      return mark === "," && (hangsOn || isListed);
    })
  );
}

/** Null when the line is not certain to follow any lead-in. */
export function askFormOf(line: string): AskForm | null {
  const [label, chance] = likeliest(predict(postLines as LinearModel, formFeatures(line)));
  if (chance < BEYOND_DOUBT || !ASK_FORMS.includes(label)) return null;
  const words = afterSubject(label === "thing" ? `want ${uncapitalised(line)}` : line);
  // "Milk quality, mating and animal health" is a list of nouns as well as it is a task.
  const mayBeNouns = label === "task" && words[1]?.mark === "," && OPENERS.get(words[0]?.key ?? "") !== "verb";
  const isWhole = !mayBeNouns && runsOn(words) && !words.some(({ tag }) => tag === "AUX");
  return isWhole && chanceOfDroppedArticle(words) < CLIPPED_FROM.plainly / 2 ? (label as AskForm) : null;
}
