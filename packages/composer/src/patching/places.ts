// Parts of a draft that are named by where they stand: "paragraph 2", "the last sentence of the intro".
import type { Range } from "@sincerely/core";
import { foldCase } from "@sincerely/english";
import { type BodySentence, BULLET, readParts } from "./passages";

export type Paragraph = Range & { sentences: BodySentence[] };
type Unit = "paragraph" | "sentence";

/** The body's paragraphs. A list is one, with the line that leads into it. */
export function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const sentence of readParts(text).body) {
    const last = paragraphs.at(-1);
    const gap = text.slice(last?.end, sentence.start);
    // A single line break inside a sentence is a wrapped line.
    const isWrapped =
      !gap.includes("\n\n") && (BULLET.test(sentence.text) || !/[.!?]["”’)]?$/.test(text.slice(0, last?.end)));
    if (last && (!gap.includes("\n") || isWrapped)) {
      last.sentences.push(sentence);
      last.end = sentence.end;
    } else paragraphs.push({ start: sentence.start, end: sentence.end, sentences: [sentence] });
  }
  return paragraphs;
}

/** Each index, counted from the end when negative, with the words for it. Longer ones stand first. */
const ORDINALS: readonly (readonly [number | "middle", string])[] = [
  [-2, "(?:second|2nd|next)(?:[- ](?:to|from))?(?: the)?[- ]last|penultimate|last but one"],
  [-1, "last|final|closing|concluding|ending|end|bottom"],
  [0, "first|1st|opening|intro|introductory|top"],
  [1, "second|2nd"],
  [2, "third|3rd"],
  [3, "fourth|4th"],
  [4, "fifth|5th"],
  ["middle", "middle"],
];
const NUMBERS = ["one", "two", "three", "four", "five", "six"];

const ORDINAL = ORDINALS.map(([, words]) => words).join("|");
const NUMBER = `[1-9]|${NUMBERS.join("|")}`;
const PARAGRAPH = "par[ae]?gr\\w+|paras?|par|pp?|sections?";
const SENTENCE = "sent[ae]?n[cs]\\w*|lines?";
const UNIT = `${PARAGRAPH}|${SENTENCE}|bits?|parts?|ones?`;
const AND = "(?:,| and| &| with) (?:the )?";
const BY_ORDINAL = new RegExp(
  `\\b(?:very )?(${ORDINAL})(?:${AND}(${ORDINAL}))?(?: (two|three|2|3))?(?: body)?(?: (${UNIT})\\b|$)`,
  "g",
);
const BY_NUMBER = new RegExp(
  `(?:\\b(${PARAGRAPH}|${SENTENCE}) ?(?:number |#)?|^)(${NUMBER})(?:${AND}(${NUMBER}))?\\b(?![.,%]?\\d|%)`,
  "g",
);
const BY_EDGE =
  /(?:^(?:the |my )?(?:whole )?|\b(?:at|in|from|near|of|towards?) (?:the )?)(?:very )?(?:(intro(?:duction)?|open(?:ing|er)|beginning|start|top)|end(?:ing)?|clos(?:e|ing|er)|conclusion|bottom)(?= of the| of my|$)/;
const NAMES_UNIT = new RegExp(
  `\\b(?:(${PARAGRAPH})|${SENTENCE})\\b(?= (?:about|on|with|where|that|which|saying|re|of|\\w+ing|["“'])|$)`,
);
const IS_SENTENCE = new RegExp(`^(?:${SENTENCE})$`);
// Words for a piece of text, which say nothing of its subject.
const STRETCH = /\b(?:bits?|parts?|things?|stuff|pieces?|examples?|story|anecdote|details?|comment|one$)\b/;
const FIGURE =
  /\b(?:figures?|numbers?|stats?|percent(?:age)?s?|amounts?|dates?|(?<=the )year)\b|^(?:the )?[$£€]?\d\S*$/;
const NO_SUBJECT = new RegExp(
  `${STRETCH.source}|\\b(?:whole|entire|mentions?|mentioning|references? to|figures?|numbers?|stats?|percent(?:age)?s?|amounts?|words?|letter|draft|says?|saying|talk(?:s|ing)?|starts?|starting|begins?|beginning)\\b`,
  "g",
);

export type Place = {
  /** Null when the words name no place, and empty when the draft has no such place. */
  ranges: Range[] | null;
  /** What the words call the part, if anything. */
  unit: Unit | null;
  /** They speak of a stretch of text, as "the bit about Excel" does, or of one figure in it. */
  names: "stretch" | "figure" | null;
  /** What is left of the words, to find the part by. */
  topic: string;
};

type Pick = { unit: Unit; indexes: (number | "middle")[] };

export function readPlace(words: string, text: string): Place {
  const apart = placeApart(foldCase(words), text);
  if (apart) return { ranges: apart, unit: "sentence", names: null, topic: "" };
  const picks: Pick[] = [];
  const note = (unit: string | undefined, indexes: Pick["indexes"]) => {
    picks.push({ unit: IS_SENTENCE.test(unit ?? "") ? "sentence" : "paragraph", indexes });
    return " ";
  };
  const folded = foldCase(words).trim();
  const rest = folded
    .replace(BY_EDGE, (_, isStart) => note("paragraph", [isStart ? 0 : -1]))
    .replace(BY_ORDINAL, (all, first: string, second?: string, count?: string, unit?: string, at = 0) => {
      // "The first" is a place, and "who came first" is not.
      if (!unit && !/^(?:the )?$/.test(folded.slice(0, at))) return all;
      const indexes = [first, second].flatMap(
        (word) => ORDINALS.find(([, forms]) => new RegExp(`^(?:${forms})$`).test(word ?? ""))?.[0] ?? [],
      );
      const run = Array.from({ length: count ? indexOf(count) + 1 : 0 }, (_, step) =>
        indexes[0] === -1 ? -1 - step : step,
      );
      return note(unit, count ? run : indexes);
    })
    .replace(BY_NUMBER, (all, unit: string | undefined, first: string, second?: string) =>
      unit || all === folded ? note(unit, [first, second ?? []].flat().map(indexOf)) : all,
    );

  const named = NAMES_UNIT.exec(rest);
  const unit = named ? (named[1] ? "paragraph" : "sentence") : null;
  const topic = rest.replace(NAMES_UNIT, " ").replace(NO_SUBJECT, " ").replace(/\s+/g, " ").trim();
  const names = FIGURE.test(rest) ? "figure" : STRETCH.test(rest) ? "stretch" : null;
  if (picks.length === 0) return { ranges: null, unit, names, topic };
  const [byParagraph, bySentence] = (["paragraph", "sentence"] as const).map((one) =>
    picks.find((pick) => pick.unit === one),
  );
  const paragraphs = chosen(paragraphsOf(text), byParagraph);
  const ranges = bySentence
    ? chosen(
        paragraphs.flatMap(({ sentences }) => sentences),
        bySentence,
      )
    : paragraphs;
  return { ranges, unit: bySentence ? "sentence" : unit, names, topic };
}

export const POSTSCRIPT = /\b(?:p\.? ?s\b|postscript)/i;

/** The parts that are counted apart from the body's sentences. Null when the words name none of them. */
function placeApart(words: string, text: string): Range[] | null {
  const { greeting, body } = readParts(text);
  if (POSTSCRIPT.test(words))
    return Array.from(text.matchAll(/^P\.? ?S\b.*/gim), ({ 0: line, index }) => ({
      start: index,
      end: index + line.length,
    }));
  if (/^(?:the )?(?:greeting|salutation)$/.test(words)) return greeting ? [greeting] : [];
  const index = ORDINALS.find(([, forms]) => new RegExp(`\\b(?:${forms}) bullet`).test(words))?.[0];
  const items = body.filter((sentence) => BULLET.test(sentence.text));
  return index === undefined ? null : chosen(items, { unit: "sentence", indexes: [index] });
}

const indexOf = (number: string) => (Number(number) || NUMBERS.indexOf(number) + 1) - 1;

function chosen<Part extends Range>(parts: Part[], pick: Pick | undefined): Part[] {
  if (!pick) return parts;
  // Of an even number, none is the middle one.
  const found = pick.indexes.map((index) => (index === "middle" ? parts[(parts.length - 1) / 2] : parts.at(index)));
  return found.includes(undefined) ? [] : parts.filter((part) => found.includes(part));
}
