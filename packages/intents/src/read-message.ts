import {
  type DraftKind,
  INTENT_GROUPS,
  type Intent,
  type IntentGroup,
  type IntentKind,
  isIn,
  KIND_WRITTEN_BY,
  NUDGE_IDS,
  NUDGES,
  sumOf,
} from "@sincerely/core";
import { type Reading, readerWith } from "./reader";
import breaks from "./weights/breaks.json";
import kinds from "./weights/kinds.json";
import lasting from "./weights/lasting.json";
import meaning from "./weights/meaning.json";
import slots from "./weights/slots.json";

const reader = readerWith({ breaks, kinds, lasting, meaning, slots });

export const { readOne: readByWords, readAs } = reader;

/** A nudge's own label, as its button has it, needs no reading. */
export const readMessage: typeof reader.read = async (text, options) => {
  const kind = NUDGE_IDS.find((id) => NUDGES[id].label.toLowerCase() === text.trim().toLowerCase());
  return kind ? [[{ intent: { kind, text: text.trim(), slots: {} }, chance: 1 }]] : reader.read(text, options);
};

/** The chance from which a reading is acted on. It is higher where a wrong one costs the user more. */
const SURE_FROM: Record<IntentGroup, number> = {
  edit: 0.7,
  writing: 0.5,
  keeping: 0.65,
  telling: 0.6,
  question: 0.45,
  talk: 0.45,
};

/** Where one of these is done in place of another, the user still gets what they meant. */
const ALIKE: readonly (readonly IntentKind[])[] = [
  ["replace", "correct"],
  ["replace", "never-say"],
  ["greeting", "recipient"],
  ["sign-off", "signature"],
  ["shorter", "more-concise"],
  ["less-formal", "my-voice", "more-warm"],
  ["proofread", "ready"],
  ["move", "swap"],
  ["again", "write-letter"],
  ["thanks", "musing", "hello"],
  ["skip", "no"],
  INTENT_GROUPS.question,
];

export const chanceOf = (reading: Reading, ...wanted: readonly IntentKind[]): number =>
  sumOf(reading, ({ intent, chance }) => (wanted.includes(intent.kind) ? chance : 0));

// To do the opposite of what was asked is worse than to ask.
const CONTESTED_FROM = 0.2;
const OPPOSITES: readonly (readonly IntentKind[])[] = [
  ["shorter", "longer"],
  ["add", "drop"],
  ["keep", "drop"],
  ...NUDGE_IDS.map((id) => NUDGE_IDS.filter((other) => NUDGES[other].descriptor === NUDGES[id].descriptor)),
];
const areOpposed = (a: IntentKind, b: IntentKind) =>
  a !== b && OPPOSITES.some((pair) => pair.includes(a) && pair.includes(b));

/** The likeliest reading, when it is likely enough to act on. */
export function settle(reading: Reading): Intent | null {
  const [{ intent, chance }] = reading;
  const withAlike = ALIKE.map((group) => (group.includes(intent.kind) ? chanceOf(reading, ...group) : 0));
  const from = Object.entries(SURE_FROM).find(([group]) => isIn(intent, group as IntentGroup))?.[1] ?? 1;
  const isContested = reading.some(
    (other) => areOpposed(intent.kind, other.intent.kind) && other.chance >= CONTESTED_FROM,
  );
  return Math.max(chance, ...withAlike) >= from && !isContested ? intent : null;
}

// "The follow-up" means one kind whether or not there is one. "The e-mail" means the one that there is.
const NAMED_FROM = { anyKind: 0.9, existing: 0.02 };
const OPEN_DRAFT_BOOST = 5;

/** The kind of draft that a request names. People name one as they would ask for it. The open one is first in `existing`. */
export function draftNamedIn({ slots }: Intent, existing: readonly DraftKind[]): DraftKind | undefined {
  const [name] = slots.draft ?? [];
  if (!name || /^(?:\w+ )?(?:draft|text)$/i.test(name)) return undefined;
  const named = reader.rank(`write ${name}`).flatMap(({ kind: asked, chance }) => {
    const kind = KIND_WRITTEN_BY[asked];
    return kind ? { kind, chance } : [];
  });
  const [best] = named;
  if (best && best.chance >= NAMED_FROM.anyKind) return best.kind;
  const weigh = ({ kind, chance }: (typeof named)[number]) => chance * (kind === existing[0] ? OPEN_DRAFT_BOOST : 1);
  const [likeliest] = named.filter(({ kind }) => existing.includes(kind)).sort((a, b) => weigh(b) - weigh(a));
  return likeliest && likeliest.chance >= NAMED_FROM.existing ? likeliest.kind : undefined;
}
