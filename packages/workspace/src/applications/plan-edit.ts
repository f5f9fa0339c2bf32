import {
  type Answers,
  type Fact,
  factKey,
  normalizeText,
  type PlanChoices,
  textSchema,
  UserError,
} from "@sincerely/core";
import { z } from "zod";
import { noteTextSchema, storyTextSchema } from "../profile/notes";
import { MAX_ANSWER_CHARACTERS } from "./applications";

/** The most that each list of a plan's choices holds. */
export const MAX_CHOICES = 200;
const MAX_FORM_REPLIES = 50;
const MAX_QUOTE_CHARACTERS = 2_000;

const fact = textSchema(100);
const quote = textSchema(MAX_QUOTE_CHARACTERS);

/** Empty takes the answer back, or passes on the question. */
export const answerSchema = z
  .string()
  .overwrite((text) => normalizeText(text).trim())
  .max(MAX_ANSWER_CHARACTERS);

export const planEditSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["pin", "unpin", "leave-out", "restore"]), fact }),
  z.strictObject({ type: z.literal("order"), themes: z.array(quote).max(MAX_CHOICES) }),
  z.strictObject({ type: z.literal("confirm"), value: quote }),
  z.strictObject({ type: z.literal("have"), ask: quote, text: noteTextSchema }),
  z.strictObject({ type: z.literal("rule"), ask: quote, fact, shows: z.boolean().nullable() }),
  z.strictObject({ type: z.enum(["motive", "gap"]), text: answerSchema }),
  z.strictObject({ type: z.literal("story"), fact, text: storyTextSchema }),
  z.strictObject({ type: z.literal("reply"), quote, text: answerSchema }),
]);

/** One decision of the user's about a plan. Facts are named by `factKey`. */
export type PlanEdit = z.infer<typeof planEditSchema>;

export function requireFact(facts: readonly Fact[], key: string): Fact {
  const found = facts.find((candidate) => factKey(candidate) === key);
  if (found) return found;
  throw new UserError(
    "unknown-fact",
    "That fact is not in your resume or your notes. It may have been changed. Reload the page.",
  );
}

export const withReply = ({ form = [] }: Answers, question: string, reply: string, saved?: true): Answers["form"] => [
  ...form.filter((entry) => entry.question !== question).slice(1 - MAX_FORM_REPLIES),
  { question, reply, ...(saved && { saved }) },
];

/** The answers once an edit is made. `facts` hold the note that a `have` or a `story` was saved as. */
export function applyPlanEdit(answers: Answers, edit: PlanEdit, facts: readonly Fact[]): Answers {
  const choices = answers.plan ?? {};
  const { pinned = [], leftOut = [], confirmed = [], rulings = [] } = choices;
  const choose = (change: PlanChoices): Answers => ({ ...answers, plan: bounded({ ...choices, ...change }, facts) });
  const unpinned = (key: string) => pinned.filter((pin) => pin.fact !== key);
  const restored = (key: string) => leftOut.filter((other) => other !== key);
  const savedAs = (text: string, about?: string) =>
    facts.filter((note) => note.kind === "note" && note.text === text && note.about === about).map(factKey);

  // A choice can be taken back after its fact has gone.
  if ("fact" in edit) {
    const isTakenBack =
      (edit.type === "unpin" && pinned.some((pin) => pin.fact === edit.fact)) ||
      (edit.type === "restore" && leftOut.includes(edit.fact)) ||
      (edit.type === "rule" && edit.shows === null);
    if (!isTakenBack) requireFact(facts, edit.fact);
  }

  switch (edit.type) {
    case "pin":
      return choose(withPins(choices, [{ fact: edit.fact }]));
    case "unpin":
      return choose({ pinned: unpinned(edit.fact) });
    case "leave-out":
      return choose({ pinned: unpinned(edit.fact), leftOut: [...restored(edit.fact), edit.fact] });
    case "restore":
      return choose({ leftOut: restored(edit.fact) });
    case "order":
      return choose({ order: [...new Set(edit.themes)] });
    case "confirm":
      return choose({ confirmed: [...new Set([...confirmed, edit.value])] });
    case "have":
      return choose(
        withPins(
          choices,
          savedAs(edit.text).map((key) => ({ fact: key, ask: edit.ask })),
        ),
      );
    case "rule": {
      const { ask, fact, shows } = edit;
      const others = rulings.filter((ruling) => ruling.ask !== ask || ruling.fact !== fact);
      return choose({ rulings: shows === null ? others : [...others, { ask, fact, shows }] });
    }
    case "motive":
      return { ...answers, why: edit.text };
    case "gap":
      return { ...answers, gap: edit.text };
    case "reply":
      return { ...answers, form: withReply(answers, edit.quote, edit.text) };
    case "story": {
      // A letter tells one story, so the new one takes the place of any other.
      const stories = facts.filter(({ about }) => about).map(factKey);
      const others = { leftOut, pinned: pinned.filter((pin) => !stories.includes(pin.fact)) };
      const keys = [edit.fact, ...savedAs(edit.text, requireFact(facts, edit.fact).text)];
      return {
        ...choose(
          withPins(
            others,
            keys.map((key) => ({ fact: key })),
          ),
        ),
        story: "",
      };
    }
  }
}

function withPins({ pinned = [], leftOut = [] }: PlanChoices, pins: NonNullable<PlanChoices["pinned"]>): PlanChoices {
  const isNew = ({ fact, ask }: (typeof pins)[number]) =>
    !pinned.some((pin) => pin.fact === fact && (ask === undefined || pin.ask === ask));
  return {
    pinned: [...pinned, ...pins.filter(isNew)],
    leftOut: leftOut.filter((key) => !pins.some((pin) => pin.fact === key)),
  };
}

/** Choices about facts that have gone are kept while there is room, since another resume may bring them back. */
function bounded(choices: PlanChoices, facts: readonly Fact[]): PlanChoices {
  const fits = (lists: PlanChoices) => Object.values(lists).every((list = []) => list.length <= MAX_CHOICES);
  if (fits(choices)) return choices;
  const keys = new Set(facts.map(factKey));
  const live = {
    ...choices,
    pinned: choices.pinned?.filter((pin) => keys.has(pin.fact)),
    leftOut: choices.leftOut?.filter((key) => keys.has(key)),
    rulings: choices.rulings?.filter((ruling) => keys.has(ruling.fact)),
  };
  if (fits(live)) return live;
  throw new UserError("too-many-choices", `A plan can hold ${MAX_CHOICES} choices of one kind. Take some back first.`);
}
