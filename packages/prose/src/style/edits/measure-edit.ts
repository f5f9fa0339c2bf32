import {
  DESCRIPTORS,
  type Descriptor,
  HABITS,
  type Habit,
  type Habits,
  isScale,
  MARKS,
  type Mark,
  type Origin,
  type OriginRange,
  type StyleMeasurement,
  type StyleShifts,
  sumOf,
  withoutHabits,
} from "@sincerely/core";
import { countMarks, MARK_PATTERNS, per100Words } from "../measure-habits";
import { measureStyle } from "../measurement";
import { isCourtesy } from "../passage/passage";
import { habitShift, type MeasuredText, measureShifts } from "./shifts";
import {
  countWordsFrom,
  excerpt,
  isOwnSentence,
  newSentences,
  sentenceSet,
  type TracedSentence,
  traceEdit,
} from "./trace-edit";

export { habitShift };

export type Edit = {
  /** What the user started from. */
  draft: string;
  text: string;
  /** Of `text`. Without them, all that is new was typed. */
  origins?: readonly OriginRange[];
  /** Whose words count as the user's. */
  own?: readonly Origin[];
};

export type EditMeasurement = StyleMeasurement & {
  /** The words that the user put there. `words` also counts those that they kept in the same sentences. */
  ownWords: number;
  /** Pasted words that were left out. */
  pastedWords: number;
  /** Values that the edit changed for the whole text, which count however few words it took. */
  plain: (Descriptor | Habit)[];
  /** From the draft to the text. Undefined where there was no draft. */
  shifts: StyleShifts | undefined;
};

// What the user left standing in a sentence that they changed is the writer's, with their consent.
const KEPT_WEIGHT = 0.25;

const COURTESIES = ["greeting", "signOff"] as const;

function rateOfMark(sentences: TracedSentence[], mark: Mark): number | null {
  const weightOf = ({ origin }: TracedSentence["tokens"][number]) =>
    origin === "typed" || origin === "pasted" ? 1 : KEPT_WEIGHT;
  const marks = sumOf(sentences, ({ start, text, tokens }) => {
    const places = new Set(Array.from(text.matchAll(MARK_PATTERNS[mark]), ({ index }) => start + index));
    return sumOf(tokens, (token) => (places.has(token.start) ? weightOf(token) : 0));
  });
  return per100Words(
    marks,
    sumOf(sentences, ({ tokens }) => sumOf(tokens, (token) => (token.isWord ? weightOf(token) : 0))),
  );
}

const isSpoken = ({ tokens }: TracedSentence): boolean => tokens.some(({ origin }) => origin === "dictated");

/** A recogniser chose the punctuation, the sentence ends and the spelling of what was dictated. */
function measureSentences(text: string, sentences: TracedSentence[]): StyleMeasurement {
  const written = sentences.filter((sentence) => !isSpoken(sentence));
  const byHand = measureStyle(excerpt(text, written));
  const spoken = sentences.filter(isSpoken).map((sentence) => sentence.text.replace(/[!?…]+/g, "."));
  const all = spoken.length > 0 ? measureStyle([excerpt(text, written), ...spoken].join("\n\n")) : byHand;
  const body = written.filter((sentence) => !isCourtesy(sentence.text));
  const habits: Habits = {
    ...byHand.habits,
    ...Object.fromEntries(MARKS.map((mark) => [mark, rateOfMark(body, mark)])),
    contractions: all.habits.contractions,
  };
  return {
    words: all.words,
    summary: { ...all.summary, avgSentenceLen: byHand.summary.avgSentenceLen },
    habits,
    evidence: { ...all.evidence, avgSentenceLen: byHand.evidence.avgSentenceLen },
  };
}

/** Loose sentences do not show how a letter is laid out, or that it has no figures. */
const asExcerpt = (measurement: StyleMeasurement): StyleMeasurement => ({
  ...measurement,
  habits: withoutHabits(measurement.habits, ["paragraphSentences"]),
  evidence: {
    ...measurement.evidence,
    structurePref: false,
    usesMetrics: measurement.summary.usesMetrics && measurement.evidence.usesMetrics,
  },
});

const measureText = (text: string): MeasuredText => ({ ...measureStyle(text), text });

const pick = <Values, Key extends keyof Values>(values: Values, keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, values[key]]));

/** Measures the sentences that the user typed or changed, and what they took out. An untouched draft shows nothing. */
export function measureEdit({ draft, text, origins = [], own = ["typed", "dictated"] }: Edit): EditMeasurement {
  const isOwn = (origin: Origin | "kept") => origin !== "kept" && own.includes(origin);
  const { tokens, userVersion } = traceEdit(draft, text, origins, isOwn);
  const fresh = newSentences(draft, text, tokens);
  const sentences = fresh.filter((sentence) => isOwnSentence(sentence, isOwn));
  const ownWords = sumOf(sentences, (sentence) => countWordsFrom(sentence.tokens, isOwn));
  const isLeftOut = (origin: Origin | "kept") => origin === "pasted" && !isOwn(origin);
  const pastedWords = sumOf(fresh, (sentence) => countWordsFrom(sentence.tokens, isLeftOut));

  const [before, changedByUser] = [measureText(draft), measureText(userVersion)];
  // A patch is the writer's words, but to accept it is the user's choice.
  const approved = pastedWords === 0 && isOwn("typed") ? measureText(text) : changedByUser;
  const hasDraft = before.words > 0 && changedByUser.words > 0;
  const changed = hasDraft ? findPlainChanges(before, changedByUser) : NO_CHANGES;

  const measured = measureSentences(text, sentences);
  const wroteMost = ownWords > countWordsFrom(tokens, () => true) / 2;
  const { words, summary, habits, evidence } = wroteMost ? measured : asExcerpt(measured);
  // The user's own sentences say more than the whole text does, wherever they say anything.
  const unshown = changed.descriptors.filter((descriptor) => !evidence[descriptor]);
  const unshownHabits = changed.habits.filter((habit) => habits[habit] === null);
  const swapped = COURTESIES.filter((key) => hasDraft && before.habits[key] !== approved.habits[key]);
  const shown: Habits = {
    ...withoutHabits(habits, COURTESIES),
    ...pick(changedByUser.habits, unshownHabits),
    ...pick(approved.habits, wroteMost ? [...COURTESIES] : swapped),
  };
  const shifts = hasDraft ? measureShifts(before, approved, ownWords > 0) : undefined;
  // A long sentence that the user trimmed is still long, and is no sign that they like long ones.
  const misleading = HABITS.filter((habit) => habitShift(before.habits, shown, habit) * (shifts?.[habit] ?? 0) < 0);
  return {
    words,
    summary: { ...summary, ...pick(changedByUser.summary, unshown) },
    habits: withoutHabits(shown, misleading),
    evidence: { ...evidence, ...pick(changedByUser.evidence, unshown) },
    ownWords,
    pastedWords,
    plain: [...changed.descriptors, ...changed.habits, ...swapped],
    shifts,
  };
}

/** Of several earlier versions, the first that has the most of this text's sentences. */
export function closestVersion(text: string, versions: readonly string[]): string {
  const sentences = sentenceSet(text);
  const shared = versions.map((version) => [...sentenceSet(version)].filter((one) => sentences.has(one)).length);
  return versions[shared.indexOf(Math.max(...shared))] ?? "";
}

// Most of a nudge: more than a reworded sentence or two shifts a letter by chance.
const PLAIN_SHIFT = 0.1;
// Going from few contractions to most, or back.
const PLAIN_CONTRACTION_SHIFT = 0.4;

/** The values that an edit changed for the text as a whole. */
type PlainChanges = { descriptors: Descriptor[]; habits: Habit[] };

const NO_CHANGES: PlainChanges = { descriptors: [], habits: [] };

/**
 * What shows in the difference and not in any typed word: every dash struck out, the gushing sentences gone, a list
 * made of a paragraph.
 */
function findPlainChanges(before: MeasuredText, after: MeasuredText): PlainChanges {
  const descriptors = DESCRIPTORS.filter((key) => {
    if (!after.evidence[key]) return false;
    if (isScale(key)) return Math.abs(after.summary[key] - before.summary[key]) >= PLAIN_SHIFT;
    // These two are bands of a rate, which any edit can tip over an edge.
    return key !== "avgSentenceLen" && key !== "jargonLevel" && after.summary[key] !== before.summary[key];
  });
  const struck = MARKS.filter(
    (mark) => mark !== "commas" && countMarks(before.text, mark) > 0 && countMarks(after.text, mark) === 0,
  );
  const recast = Math.abs(habitShift(before.habits, after.habits, "contractions")) >= PLAIN_CONTRACTION_SHIFT;
  return { descriptors, habits: [...struck, ...(recast ? (["contractions"] as const) : [])] };
}
