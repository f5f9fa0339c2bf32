import { readParts, wordPatch } from "@sincerely/composer/editing";
import { type Fact, type Intent, overlaps, type Patch, type Range } from "@sincerely/core";
import {
  asName,
  type Figure,
  NUMBER_WORDS,
  occurrences,
  readFigures,
  SCALE_LETTERS,
  SCALES,
  termsOf,
  tokenize,
} from "@sincerely/english";
import { relatedness, shareIn } from "@sincerely/evidence";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { findWords, replaceAll } from "./replace";
import { argument, becomes, type FactOffer, type Scene, type Step } from "./step";

/** A figure, with the range of its number alone and the stems of the words that follow it. */
type Amount = Figure & { number: Range; counts: string[] };

const NOUN_REACH = 3;

function amountsIn(text: string): Amount[] {
  const tokens = tokenize(text);
  return readFigures(tokens).map((figure) => {
    const own = tokens.slice(figure.from, figure.to);
    const digits = own.filter(
      ({ kind, word }) => kind === "number" || NUMBER_WORDS.has(word) || SCALES.has(word) || SCALE_LETTERS.has(word),
    );
    const number = { start: digits[0]?.start ?? figure.start, end: digits.at(-1)?.end ?? figure.end };
    const following = tokens.filter(({ start }) => start >= number.end).slice(0, NOUN_REACH);
    return { ...figure, number, counts: termsOf(following.map((token) => token.text).join(" ")) };
  });
}

// A bare number may be any kind of figure: "25, not 22" for 22%.
const isSameKind = (typed: Amount, other: Amount) => typed.unit === "count" || typed.unit === other.unit;
const isSame = (typed: Amount, other: Amount) => typed.amount === other.amount && isSameKind(typed, other);

/** Only the number changes, unless the unit does too, as from "two years" to "18 months". */
function withAmount(text: string, wrong: Amount, right: Amount, typed: string): Patch {
  const isOtherUnit =
    wrong.unit === "time" && right.unit === "time" && wrong.value / wrong.amount !== right.value / right.amount;
  const [from, to] = isOtherUnit
    ? [
        { ...wrong.number, end: wrong.end },
        { ...right.number, end: right.end },
      ]
    : [wrong.number, right.number];
  return wordPatch(text, from, typed.slice(to.start, to.end));
}

const sentenceAround = (text: string, range: Range) =>
  splitSentences(text).find((one) => overlaps(one, range))?.text ?? "";

/** The figures that a correction means: those whose noun and sentence have most of its words. */
function figuresMeant(text: string, message: string, wrong: Amount | undefined, right: Amount): Amount[] {
  const subject = message.replace(/\d/g, "");
  const counts = [...(wrong?.counts ?? []), ...right.counts];
  const { body } = readParts(text);
  const scored = amountsIn(text)
    .filter((one) => wrong || body.some((sentence) => overlaps(sentence, one)))
    .filter((one) => one.amount !== right.amount && (wrong ? isSame(wrong, one) : one.unit === right.unit))
    .map((one) => {
      const [noun] = one.counts;
      const isCounted = noun !== undefined && [...counts, ...termsOf(subject)].includes(noun);
      return { one, score: Number(isCounted) + shareIn(sentenceAround(text, one), subject) };
    });
  const best = Math.max(...scored.map(({ score }) => score));
  // With no old figure given, something else in the message must point at it.
  return wrong || best > 0 ? scored.filter(({ score }) => score === best).map(({ one }) => one) : [];
}

// A sentence and a fact that share a figure and this much else are about one thing.
const SAME_SUBJECT = 0.15;

/** The fact behind a sentence, with the same figure put right. */
function factWith(facts: readonly Fact[], sentence: string, wrong: Amount, right: Amount, typed: string): FactOffer[] {
  const [best] = facts
    .filter(({ kind }) => kind !== "position")
    .flatMap((fact) => amountsIn(fact.text).flatMap((own) => (isSame(wrong, own) ? { fact, own } : [])))
    .map((found) => ({
      ...found,
      score: relatedness(sentence, found.fact.text) + Number(found.own.counts[0] === wrong.counts[0]),
    }))
    .filter(({ score }) => score >= SAME_SUBJECT)
    .sort((a, b) => b.score - a.score);
  if (!best) return [];
  const { text } = best.fact;
  return [{ text: applyPatches(text, [withAmount(text, best.own, right, typed)]), replaces: text }];
}

/** The facts that a patch corrects, where it swaps one figure for another that the user gave. */
export function factsCorrectedBy({ quote, replacement }: Patch, said: string, facts: readonly Fact[]): FactOffer[] {
  const [before, after, given] = [amountsIn(quote), amountsIn(replacement), amountsIn(said)];
  const lost = before.filter((one) => !after.some((other) => isSame(one, other)));
  const gained = after.filter((one) => !before.some((other) => isSame(one, other)));
  return gained.flatMap((right, at) => {
    const wrong = lost[at];
    const isSwap =
      wrong?.unit === right.unit && lost.length === gained.length && given.some((one) => isSame(one, right));
    return isSwap ? factWith(facts, sentenceAround(quote, wrong), wrong, right, replacement) : [];
  });
}

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|e|y|ust|ber|t))?";
const DATE = new RegExp(`\\b${MONTH}\\.? \\d|\\d\\w* (?:of )?${MONTH}\\b`, "i");

export function correct(intent: Intent, scene: Scene): Step {
  const { text, brief } = scene;
  const [marked, other] = [argument(intent, "old"), argument(intent, "new")];
  // A lone figure that the draft lacks can only be the right one.
  const isLone = marked && !other && findWords(marked, scene).length === 0;
  const [old, fresh] = isLone ? [undefined, marked] : [marked, other];
  if (!fresh) return { notice: "I can't tell what it should be. Say it like this: “It was 14, not 12”." };
  const [[wrong], [right]] = [amountsIn(old ?? ""), amountsIn(fresh)];
  const [oldWords, freshWords] = [old ?? "", fresh].map((words) => termsOf(words).join());
  const isOtherThing = oldWords && freshWords && oldWords !== freshWords && findWords(old ?? "", scene).length > 0;
  // "June 1" to "July 15" changes more than its figure.
  if (!right || (old && !wrong) || isOtherThing || DATE.test(fresh)) return correctWords(old, fresh, scene);

  const meant = figuresMeant(text, intent.text, wrong, right);
  const [first] = meant;
  if (!first) {
    const facts = wrong ? factWith(brief.facts, intent.text, wrong, right, fresh) : [];
    const why = old ? `This draft does not have “${old}”` : `I can't tell which figure should be ${fresh}`;
    return {
      notice: `${why}, so I left it alone.${facts.length > 0 ? "" : " Say it like this: “14 people, not 12”."}`,
      facts,
    };
  }
  // The same figure of the same thing is wrong each time that it is said.
  if (meant.some((one) => one.amount !== first.amount || one.counts[0] !== first.counts[0])) {
    const choices = meant.map((one) => {
      const words = /^\S+(?: \S+){0,2}/.exec(text.slice(one.number.start))?.[0] ?? "";
      return { label: `Correct “${words}”`, intent: { ...intent, slots: { old: [words], new: [fresh] } } };
    });
    return { notice: `I can't tell which figure should be ${fresh}. Is it one of these?`, choices };
  }
  const target = applyPatches(
    text,
    meant.map((one) => withAmount(text, one, right, fresh)),
  );
  const facts = factWith(brief.facts, sentenceAround(text, first), first, right, fresh);
  return { ...becomes(target, `You said that it was ${fresh}.`), facts };
}

function correctWords(old: string | undefined, fresh: string, scene: Scene): Step {
  if (!old)
    return { notice: `I can't tell what “${fresh}” should replace. Say it like this: “It was Leeds, not York”.` };
  const ranges = findWords(old, scene);
  const [first] = ranges;
  if (!first) return { notice: `This draft does not have “${old}”, so I left it alone.` };
  const isName = /^\p{Lu}/u.test(scene.text.slice(first.start)) && fresh === fresh.toLowerCase();
  const words = isName ? asName(fresh) : fresh;
  const sentence = sentenceAround(scene.text, first);
  const facts = scene.brief.facts
    .filter((fact) => fact.kind !== "position" && relatedness(sentence, fact.text) >= SAME_SUBJECT)
    .map((fact) => ({ text: replaceAll(fact.text, occurrences(fact.text, old), words), replaces: fact.text }))
    .filter(({ text, replaces }) => text !== replaces);
  return { ...becomes(replaceAll(scene.text, ranges, words), `You said that it was ${words}.`), facts };
}
