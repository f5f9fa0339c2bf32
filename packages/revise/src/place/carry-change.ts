import { coverage, resembles, says, tells } from "@sincerely/evidence";
import { countWords, splitSentences } from "@sincerely/prose";
import { diffArrays } from "diff";

/** Something that the letter must say. `isOwn`: the user's words, which go in as they are if the writer has no place for them. */
export type Passage = { text: string; isOwn: boolean; isMotive: boolean };

/** Two texts of one writer's, and what the difference between them is for. */
type LetterChange = {
  before: string;
  after: string;
  wanted: Passage[];
  /** Sentences of the present text that must go, word for word. */
  unwanted: string[];
};

// With less of the writer's text standing, the letter is somebody else's, and the writer's joints have no place in it.
const ANCHORED_FROM = 0.4;
// Two paragraphs that share this much of their words are one paragraph in two versions.
const PAIRED_FROM = 0.3;
// Pairing compares each with each. No letter has as many.
const MAX_PAIRED_PARAGRAPHS = 60;

/** Makes a change to a letter that may have been edited since, or written by someone else. */
export function carryChange({ before, after, wanted, unwanted }: LetterChange, present: string): string {
  const standing = new Set(splitSentences(present).map(({ text }) => text));
  const anchors = splitSentences(before).filter(({ text }) => standing.has(text));
  const isAnchored = anchors.map(({ text }) => text).join(" ").length > before.length * ANCHORED_FROM;
  const texts = wanted.map(({ text }) => text);
  const merged = isAnchored ? merge(before, after, present, texts) : present;

  const paragraphs = readParagraphs(merged);
  const stays = (text: string) => texts.some((passage) => passage.includes(text));
  for (const paragraph of paragraphs)
    dropFrom(paragraph, before, ({ text }) => unwanted.includes(text) && !stays(text));
  for (const passage of wanted) {
    const text = writeParagraphs(paragraphs, merged);
    const sentences = wordingOf(passage, before, after);
    const isSaid = passage.isOwn ? sentences.every((one) => text.includes(one.text)) : says(text, passage.text);
    if (isSaid) continue;
    const { afterOpening, beforeClosing } = placesIn(paragraphs);
    const missing = sentences.filter((one) => isLeadIn(one) || !text.includes(one.text));
    paragraphs.splice(passage.isMotive ? afterOpening : beforeClosing, 0, { gap: "\n\n", sentences: missing });
  }
  return writeParagraphs(paragraphs, merged);
}

/** A lead-in of the writer's goes with the last item of its list. */
function dropFrom(paragraph: Paragraph, before: string, isUnwanted: (sentence: Sentence) => boolean): void {
  const hadList = paragraph.sentences.some(isListItem);
  for (const sentence of paragraph.sentences.filter(isUnwanted)) removeSentence(paragraph, sentence);
  const leadIn = hadList && !paragraph.sentences.some(isListItem) && paragraph.sentences.findLast(isLeadIn);
  if (leadIn && before.includes(leadIn.text)) removeSentence(paragraph, leadIn);
}

/** The sentences in which `after` says a passage. */
function wordingOf({ text, isOwn }: Passage, before: string, after: string): Sentence[] {
  const own = sentencesOf(readParagraphs(text));
  if (isOwn && after.includes(text)) return own;
  const all = sentencesOf(readParagraphs(after));
  const telling = all.filter(
    (one) => tells(one.text, text) && !(isOwn && before.includes(one.text) && !text.includes(one.text)),
  );
  if (isOwn) return telling.length > 0 ? withLeadIn(telling, all) : own;
  return withLeadIn(telling.sort((a, b) => coverage(text, b.text) - coverage(text, a.text)).slice(0, 1), all);
}

function withLeadIn(chosen: Sentence[], among: Sentence[]): Sentence[] {
  const [first] = chosen;
  const leadIn = first && isListItem(first) && among.slice(0, among.indexOf(first)).findLast(isLeadIn);
  return leadIn ? [leadIn, ...chosen] : chosen;
}

/**
 * Carries the difference between `before` and `after` onto `present`. Only a sentence that still stands word for word
 * is removed. One that the user changed or deleted is not brought back in other words, unless it tells of `wanted`.
 */
export function merge(before: string, after: string, present: string, wanted: readonly string[]): string {
  if (present === before) return after;
  const [was, now, mine] = [readParagraphs(before), readParagraphs(after), readParagraphs(present)];
  const [earlier, own] = [pair(now, was), pair(was, mine)];
  const homeOf = (paragraph: Paragraph | undefined) => own.get(earlier.get(paragraph));

  const unmoved = new Set(now.flatMap((paragraph) => sharedSentences(earlier.get(paragraph), paragraph)));
  const standing = new Set(sentencesOf(mine).map(({ text }) => text));
  const gone = sentencesOf(was).filter((sentence) => !unmoved.has(sentence));
  const fresh = sentencesOf(now).filter((sentence) => !unmoved.has(sentence));
  const changed = gone.filter(({ text }) => !standing.has(text));
  const withheld = fresh.filter(
    ({ text }) => changed.some((old) => resembles(old.text, text)) && !wanted.some((passage) => tells(text, passage)),
  );
  const arriving = fresh.filter((sentence) => !withheld.includes(sentence));

  // What a withheld sentence would have said in its place stays.
  const leaving = new Set(
    gone.map(({ text }) => text).filter((text) => !withheld.some((one) => tells(one.text, text))),
  );
  for (const paragraph of mine) {
    const keepsList = paragraph.sentences.some((one) => isListItem(one) && !leaving.has(one.text));
    const getsLeadIn = now.some(
      (one) => homeOf(one) === paragraph && one.sentences.some((s) => isLeadIn(s) && arriving.includes(s)),
    );
    for (const sentence of paragraph.sentences.filter(({ text }) => leaving.has(text))) {
      if (!isLeadIn(sentence) || !keepsList || getsLeadIn) removeSentence(paragraph, sentence);
    }
  }

  const kept = new Set(sentencesOf(mine).map(({ text }) => text));
  const result = reorder(
    mine,
    was.map((one) => own.get(one)),
    now.map(homeOf),
  );
  let previous: Paragraph | undefined;
  for (const paragraph of now) {
    const added = paragraph.sentences.filter((one) => arriving.includes(one) && !kept.has(one.text));
    let home = homeOf(paragraph);
    if (home) for (const sentence of added) insertSentence(home, placeFor(sentence, paragraph, home), sentence);
    else if (added.length > 0) {
      home = { gap: paragraph.gap, sentences: withLeadIn(added, paragraph.sentences) };
      const next = now.slice(now.indexOf(paragraph)).map(homeOf).find(Boolean);
      result.splice(placeBetween(result, previous, next), 0, home);
    }
    previous = home ?? previous;
  }
  return writeParagraphs(result, present);
}

/** Each paragraph's likest counterpart, one to one. */
function pair(from: readonly Paragraph[], to: readonly Paragraph[]): Map<Paragraph | undefined, Paragraph> {
  const candidates = from.slice(0, MAX_PAIRED_PARAGRAPHS).flatMap((a) =>
    to.slice(0, MAX_PAIRED_PARAGRAPHS).map((b) => {
      const [left, right] = [textOf(a), textOf(b)];
      const sharesSentence = a.sentences.some(({ text }) => b.sentences.some((other) => other.text === text));
      const likeness = Math.sqrt(coverage(left, right) * coverage(right, left));
      return { a, b, score: likeness + (sharesSentence ? PAIRED_FROM : 0) };
    }),
  );
  const pairs = new Map<Paragraph | undefined, Paragraph>();
  const taken = new Set<Paragraph>();
  for (const { a, b, score } of candidates.sort((x, y) => y.score - x.score)) {
    if (score < PAIRED_FROM || pairs.has(a) || taken.has(b)) continue;
    pairs.set(a, b);
    taken.add(b);
  }
  return pairs;
}

/** Both versions' copies of the sentences that kept their order. */
function sharedSentences(was: Paragraph | undefined, now: Paragraph): Sentence[] {
  const [old, fresh] = [[...(was?.sentences ?? [])], [...now.sentences]];
  const runs = diffArrays(
    old.map(({ text }) => text),
    fresh.map(({ text }) => text),
  );
  return runs.flatMap(({ added, removed, count }) => {
    const taken = [...(added ? [] : old.splice(0, count)), ...(removed ? [] : fresh.splice(0, count))];
    return added || removed ? [] : taken;
  });
}

/** The paragraphs that the writer moved trade places, each with the user's edits in it. */
function reorder(mine: Paragraph[], was: (Paragraph | undefined)[], now: (Paragraph | undefined)[]): Paragraph[] {
  const inOrder = now.filter((paragraph) => paragraph !== undefined);
  const formerly = was.filter((paragraph) => paragraph && inOrder.includes(paragraph));
  const moved = inOrder.filter((paragraph, index) => paragraph !== formerly[index]);
  const queue = [...moved];
  return mine.map((paragraph) => (moved.includes(paragraph) ? (queue.shift() ?? paragraph) : paragraph));
}

/** Beside a neighbour that still stands, or else at the end of the paragraph that it is nearest. */
function placeFor(sentence: Sentence, { sentences }: Paragraph, home: Paragraph): number {
  const index = sentences.indexOf(sentence);
  const find = (neighbour: Sentence | undefined) => home.sentences.findIndex(({ text }) => text === neighbour?.text);
  const [previous, following] = [
    find(sentences[index - 1]),
    sentences
      .slice(index + 1)
      .map(find)
      .find((at) => at >= 0),
  ];
  if (previous >= 0) return previous + 1;
  return index === 0 ? 0 : (following ?? home.sentences.length);
}

function placeBetween(paragraphs: Paragraph[], previous: Paragraph | undefined, next: Paragraph | undefined): number {
  const { afterOpening, beforeClosing } = placesIn(paragraphs);
  if (!previous || !next) return previous ? beforeClosing : afterOpening;
  // After the greeting, an opening that the user wrote anew still comes first.
  return Math.max(paragraphs.indexOf(previous) + 1, Math.min(afterOpening, paragraphs.indexOf(next)));
}

/** `gap` is the white space before it. */
type Sentence = { text: string; gap: string };
type Paragraph = { sentences: Sentence[]; gap: string };

// A greeting, a body and a sign-off.
const FEWEST_PARAGRAPHS = 3;
const FEWEST_WORDS_OF_PROSE = 4;

const isListItem = ({ text }: Sentence): boolean => /^[-•*] /.test(text);
const isLeadIn = ({ text }: Sentence): boolean => text.endsWith(":");
const sentencesOf = (paragraphs: readonly Paragraph[]): Sentence[] => paragraphs.flatMap((each) => each.sentences);

/** A letter that is typed without blank lines has a paragraph on each line. */
function readParagraphs(text: string): Paragraph[] {
  const parting = text.trim().split(/\n\s*\n/).length >= FEWEST_PARAGRAPHS ? /\n\s*\n/ : /\n/;
  const paragraphs: Paragraph[] = [];
  let end = 0;
  for (const sentence of splitSentences(text)) {
    const gap = text.slice(end, sentence.start);
    if (end === 0 || parting.test(gap))
      paragraphs.push({ gap: end === 0 ? "\n\n" : gap, sentences: [{ text: sentence.text, gap: " " }] });
    else paragraphs.at(-1)?.sentences.push({ text: sentence.text, gap });
    end = sentence.end;
  }
  return paragraphs;
}

const textOf = ({ sentences }: Paragraph): string =>
  sentences.map(({ text, gap }, index) => (index === 0 ? text : gap + text)).join("");

/** With the white space that stands around `original`. */
function writeParagraphs(paragraphs: readonly Paragraph[], original: string): string {
  const filled = paragraphs.filter(({ sentences }) => sentences.length > 0);
  const text = filled.map((paragraph, index) => (index === 0 ? "" : paragraph.gap) + textOf(paragraph)).join("");
  const start = original.length - original.trimStart().length;
  return original.slice(0, start) + text + original.slice(start + original.trim().length);
}

/** Keeps a list's items on lines of their own. */
function insertSentence({ sentences }: Paragraph, index: number, sentence: Sentence): void {
  const next = sentences[index];
  sentences.splice(index, 0, { ...sentence, gap: isListItem(sentence) ? "\n" : sentence.gap });
  if (next && [sentence, next].some(isListItem)) next.gap = "\n";
}

function removeSentence({ sentences }: Paragraph, sentence: Sentence): void {
  const index = sentences.indexOf(sentence);
  if (index < 0) return;
  sentences.splice(index, 1);
  const next = sentences[index];
  if (next && sentence.gap.includes("\n")) next.gap = sentence.gap;
}

const isProse = ({ sentences }: Paragraph) =>
  sentences.some(({ text }) => /[.!?]\W*$/.test(text) && countWords(text) >= FEWEST_WORDS_OF_PROSE);

/** Where a new paragraph can go: from after the opening to before the closing paragraph. */
function placesIn(paragraphs: readonly Paragraph[]): { afterOpening: number; beforeClosing: number } {
  const afterOpening = paragraphs.findIndex(isProse) + 1 || Math.min(1, paragraphs.length);
  return { afterOpening, beforeClosing: Math.max(afterOpening, paragraphs.findLastIndex(isProse)) };
}
