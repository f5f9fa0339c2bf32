import { proposeChange } from "@sincerely/composer";
import { paragraphsOf } from "@sincerely/composer/editing";
import {
  type Change,
  type Intent,
  type IntentKind,
  NUDGE_IDS,
  NUDGES,
  type Problem,
  type Range,
  withQuote,
} from "@sincerely/core";
import { askedLength } from "@sincerely/intents";
import { lengthIn } from "@sincerely/prose";
import { add, lengthen } from "./add";
import { correct } from "./correct";
import { drop } from "./drop";
import { askWhich, findPart } from "./find-part";
import { address, greet, sign, signOff } from "./frame";
import { join, move, split, swap } from "./reorder";
import { couldNotFit, isGuess, type Repair } from "./repair";
import { doWithoutWords, replace } from "./replace";
import { argument, type Scene, type Step } from "./step";

/** `idle` is said when a repair changes nothing. `byModel` has a model write its patches, a passage at a time. */
export type Plan = Step & { repair?: Repair; idle?: string; byModel?: boolean };

export const NEEDS_MODEL = "That needs a model, and none is connected. You can connect one in Settings, under Model.";

const DIRECT: Partial<Record<IntentKind, (intent: Intent, scene: Scene) => Step | Promise<Step>>> = {
  add,
  correct,
  drop,
  greeting: greet,
  join,
  longer: lengthen,
  move,
  "never-say": (intent, scene) => doWithoutWords(intent.slots.old ?? [], scene),
  recipient: address,
  replace,
  "sign-off": signOff,
  signature: sign,
  split,
  swap,
};

const REPAIRS: Partial<Record<IntentKind, Plan>> = {
  ready: { repair: { wants: (problem) => !isGuess(problem), proofreads: true } },
  proofread: {
    repair: { wants: ({ category }) => category === "language", proofreads: true },
    idle: "I found no typo that I am sure how to mend. Any that are in doubt are underlined in the draft.",
  },
  "drop-untrue": {
    repair: { wants: ({ category }) => category === "fact", mayCutOwn: true },
    idle: "I found nothing that is certainly untrue.",
  },
  "my-voice": {
    repair: { wants: ({ category }) => category === "voice" },
    idle: "I found no stock phrases, and nothing far from what I have learned of your style. Try “Less formal”, or teach me your style in Settings.",
  },
};

/** How one request is to be carried out. */
export async function planEdit(intent: Intent, scene: Scene, usesModel: boolean): Promise<Plan> {
  // Splitting sentences adds words, which "tighten it" does not ask for.
  const kind = intent.kind === "more-concise" && !/senten|sentan/i.test(intent.text) ? "shorter" : intent.kind;
  const direct = DIRECT[kind];
  if (direct) return direct(intent, scene);
  const known = REPAIRS[kind];
  if (known?.repair) return { ...known, repair: { ...known.repair, selection: scene.selection }, byModel: usesModel };

  const nudge = NUDGE_IDS.find((id) => id === kind);
  if (!nudge && kind !== "shorter" && !usesModel) return { notice: NEEDS_MODEL };
  const words = argument(intent, "part");
  const part = words ? await findPart(words, scene) : undefined;
  // A model can still be given every paragraph.
  if (words && part && "likely" in part && (nudge || kind === "shorter"))
    return askWhich(intent, "part", words, part.likely);
  const within = part && "ranges" in part ? part.ranges : scene.selection && [scene.selection];
  if (kind === "shorter") return shorten(intent, scene, within);
  if (usesModel || !nudge) {
    const problems = (within ?? paragraphsOf(scene.text)).map((range) => asked(scene.text, range, intent));
    return { problems, byModel: true, idle: "The model offered no change that passed the checks." };
  }
  return {
    problems: proposedWithin(scene, within, { type: "restyle", nudge }),
    idle: `I found nothing that I can make “${NUDGES[nudge].label.toLowerCase()}” by rule. A model could reword it: you can connect one in Settings.`,
  };
}

function shorten(intent: Intent, scene: Scene, within: Range[] | undefined): Plan {
  const [first, last] = [within?.[0], within?.at(-1)];
  const passage = scene.text.slice(first?.start, last?.end);
  const { max, unit } = askedLength(intent.text, passage, -1);
  const length = lengthIn(unit, passage);
  if (length <= max) return { notice: `It has ${length} ${unit}, so it fits ${max} already.` };
  const fit = { type: "fit", limit: { max, unit }, keep: scene.keep } as const;
  const idle = couldNotFit(fit.limit);
  return first && last
    ? { problems: proposedWithin(scene, [{ start: first.start, end: last.end }], fit), idle }
    : { repair: { fit, wants: ({ rule }) => rule === "over-limit", mayCutOwn: true }, idle };
}

const proposedWithin = ({ text, brief }: Scene, within: Range[] | undefined, change: Change): Problem[] =>
  (within ?? [{ start: 0, end: text.length }]).flatMap(({ start, end }) =>
    proposeChange(text.slice(start, end), change, brief).map((problem) => ({
      ...problem,
      start: problem.start + start,
      end: problem.end + start,
    })),
  );

const asked = (text: string, range: Range, intent: Intent): Problem => ({
  category: "voice",
  rule: "ask",
  severity: "warning",
  ...withQuote(text, range),
  message: `You asked: ${intent.text}`,
  suggestions: [],
});
