import {
  type Choice,
  type DraftKind,
  type Intent,
  isIn,
  type JobName,
  KIND_TRAITS,
  KIND_WRITTEN_BY,
  NUDGE_IDS,
  type Slot,
} from "@sincerely/core";
import { asName, bannedFinder, hasPhrase, upperFirst } from "@sincerely/english";
import { draftNamedIn, limitIn, scopeOf } from "@sincerely/intents";
import type { PreferenceChange, Question } from "@sincerely/workspace";
import { type DraftOrder, isEdited } from "../../drafts/generate-draft";
import { isAboutName } from "../../planning/questions";
import type { ContactInput } from "../../tools/contact";
import { draftOfKind, openFirst, type Situation } from "../../tools/turn";
import { type Decision, usesOf } from "./decide";
import { isAnswer, passes } from "./open-question";
import { motiveIn, ownWords, spanning } from "./own-words";
import { SAYINGS, TALK } from "./sayings";

type Call = { call: string; input: object };
type Move = Call | { say: string } | { choice: Choice } | { edit: Intent };

/** What the built-in agent does about a message: tool calls in order, and then what it has to say itself. */
export type Moves = {
  calls: Call[];
  words: string[];
  choices: Choice[];
  edits: Map<DraftKind, Intent[]>;
  savesAtOnce: boolean;
};

export const only = (...calls: Call[]): Moves => ({
  calls,
  words: [],
  choices: [],
  edits: new Map(),
  savesAtOnce: false,
});

/** The tool call that writes a draft. */
export function write({ kind, question, limit }: DraftOrder, contact: ContactInput = {}): Call {
  const sized = limit ? { limit } : {};
  if (kind === "cover-letter") return { call: "generateCoverLetter", input: sized };
  if (kind === "outreach") return { call: "generateOutreach", input: { ...sized, ...contact } };
  return { call: "generateMessage", input: { kind, ...(question && { question }), ...sized, ...contact } };
}

/** `kind` is that of the draft which a request acts on, and `all` are the message's requests. */
type Scene = { situation: Situation; kind: DraftKind | undefined; all: readonly Intent[] };

/** `answerTo` words the answer to a question about the job or the draft. */
export async function movesFor(
  { intents, unclear, savesAtOnce = false }: Decision,
  situation: Situation,
  answerTo: (question: Intent, kind?: DraftKind) => Promise<string>,
): Promise<Moves> {
  const moves = { ...only(), savesAtOnce };
  const { asked, draft } = situation;
  const kinds = openFirst(situation).map((one) => one.kind);
  let kind = draft?.kind;
  for (const intent of intents) {
    // "Make the letter shorter and warmer" names its draft once.
    kind = KIND_WRITTEN_BY[intent.kind] ?? draftNamedIn(intent, kinds) ?? kind;
    const scene = { situation, kind, all: intents };
    const isReply = asked && (isAnswer(intent, asked) || passes(intent, asked));
    const made = isIn(intent, "question")
      ? [{ say: await answerTo(intent, kind) }]
      : isReply
        ? answer(intent, asked, scene)
        : act(intent, scene);
    for (const move of made) {
      if ("call" in move) moves.calls.push(move);
      else if ("say" in move) moves.words.push(move.say);
      else if ("choice" in move) moves.choices.push(move.choice);
      else if (kind) moves.edits.set(kind, [...(moves.edits.get(kind) ?? []), move.edit]);
    }
  }
  for (const [edited, edits] of moves.edits) {
    const instruction = edits.map(({ text }) => text).join(" ");
    if (edits.every((edit) => edit.kind === "keep")) moves.words.push(leftAlone(situation));
    else moves.calls.push({ call: "reviseDraft", input: { instruction, draft: edited } });
  }
  if (unclear) {
    moves.words.push(wordDoubt(unclear, intents.length > 0, situation));
    moves.choices.push(...unclear.choices);
  }
  return moves;
}

function wordDoubt({ text, choices }: NonNullable<Decision["unclear"]>, isPart: boolean, situation: Situation): string {
  const doubt = isPart ? `I did nothing about “${text}”, as I'm not sure what it asks for.` : SAYINGS.unsure;
  return `${doubt} ${choices.length > 0 ? "Choose below, or say it another way." : nextStep(situation)}`;
}

const nextStep = ({ hasResume, application }: Situation) =>
  !hasResume ? SAYINGS.needsResume : application ? SAYINGS.tryAgain : SAYINGS.needsPost;

const leftAlone = ({ hasOffers }: Situation) => (hasOffers ? SAYINGS.stillOffered : SAYINGS.leftAsItIs);

const first = ({ slots }: Intent, slot: Slot) => slots[slot]?.[0];

const keepFact = (intent: Intent): Call => ({ call: "saveFact", input: { text: upperFirst(ownWords(intent)) } });

function act(intent: Intent, scene: Scene): Move[] {
  const { situation, kind, all } = scene;
  const { asked, application } = situation;
  const draft = draftOfKind(situation, kind);
  switch (intent.kind) {
    case "company":
    case "role":
    case "recipient":
      return correctName(intent, intent.kind, first(intent, "name"), scene);
    case "yes":
      if (asked?.offer && isAboutName(asked)) return correctName(intent, asked.topic, asked.offer, scene);
      return [{ say: asked ? SAYINGS.waiting : SAYINGS.noQuestion }];
    case "no":
    case "skip":
      return [{ say: leftAlone(situation) }];
    case "motive": {
      const isFirst = application && !draftOfKind(situation, "cover-letter");
      const saving = { call: "saveAnswer", input: { topic: "why", words: motiveIn(intent, application?.job.text) } };
      return isFirst ? [saving, write({ kind: "cover-letter" })] : [saving];
    }
    case "about-me": {
      const adding = usesOf(intent).filter((choice) => draft && choice.intent.kind === "add");
      return [keepFact(intent), ...adding.map((choice) => ({ choice }))];
    }
    case "remember":
      return [keepFact(intent)];
    case "approve":
      if (!draft) return [{ say: SAYINGS.nothingToApprove }];
      return [
        { call: "updateWritingStyle", input: { artifactKind: draft.kind, draftId: draft.id } },
        ...(situation.hasOffers ? [{ say: SAYINGS.undecided }] : []),
      ];
    case "no-limit":
      return [{ call: "savePreferences", input: { letterWords: null } }];
    case "never-say": {
      const { old = [] } = intent.slots;
      if (old.length === 0) return [{ say: SAYINGS.whichWord }];
      if (scopeOf(intent.text) === "one") return change(intent, scene);
      const saving = { call: "savePreferences", input: { neverUse: old } };
      return draft && bannedFinder(old)(draft.text).length > 0 ? [saving, { edit: intent }] : [saving];
    }
    case "again":
      return [write({ kind: kind ?? "cover-letter", question: draft?.question })];
    case "hello":
      return [{ say: `${SAYINGS.hello} ${nextStep(situation)}` }];
  }
  if (isIn(intent, "talk")) return [{ say: TALK[intent.kind] }];
  return kind && isIn(intent, "writing") ? [writing(intent, kind, all)] : change(intent, scene);
}

function change(intent: Intent, { situation, kind, all }: Scene): Move[] {
  const isWritten = kind !== undefined && all.some((one) => KIND_WRITTEN_BY[one.kind] === kind);
  const preference = preferenceIn(intent);
  const saving = preference ? [{ call: "savePreferences", input: preference }] : [];
  if (isWritten || draftOfKind(situation, kind)) {
    const lasting = intent.kind === "shorter" && !preference ? [{ say: SAYINGS.whichLength }] : saving;
    // A draft that is written now is written to that length.
    const isMet = intent.kind === "shorter" && isWritten && limitIn(intent.text);
    return [...(intent.lasting ? lasting : []), ...(isMet ? [] : [{ edit: intent }])];
  }
  // With no draft to change, a wish about tone can only be for later ones, and is offered as that.
  if (preference) return saving;
  if (intent.kind === "add" && intent.slots.words) return [keepFact(intent)];
  if (kind) return [{ say: `There is no ${KIND_TRAITS[kind].name} yet, so I changed nothing.` }];
  return [
    { say: `There is no draft to change yet. ${situation.application ? SAYINGS.askForLetter : nextStep(situation)}` },
  ];
}

/** A request about a named draft or a part of one is about that alone. */
function preferenceIn({ kind, text, slots, lasting }: Intent): PreferenceChange | null {
  if (slots.part || (slots.draft && !lasting)) return null;
  const [nudge, limit] = [NUDGE_IDS.find((id) => id === kind), kind === "shorter" ? limitIn(text) : undefined];
  if (nudge) return { nudges: [nudge] };
  return limit?.unit === "words" ? { letterWords: limit.max } : null;
}

function writing(intent: Intent, kind: DraftKind, all: readonly Intent[]): Call {
  const limit = [intent, ...all.filter((one) => one.kind === "shorter")].map(({ text }) => limitIn(text)).find(Boolean);
  const [name, when, topic] = (["name", "when", "topic"] as const).map((slot) => spanning(intent, slot));
  const contact = kind === "answer" ? {} : { recipient: name && asName(name), when, topic };
  return write({ kind, question: first(intent, "question"), limit }, contact);
}

/** An untouched draft is written anew with the name. In an edited one, the name comes as a change to accept. */
function correctName(intent: Intent, field: JobName | "recipient", typed: string | undefined, scene: Scene): Move[] {
  if (!typed) return [{ say: SAYINGS.whichName }];
  const name = field === "recipient" ? asName(typed) : typed;
  const draft = draftOfKind(scene.situation, scene.kind);
  const old = scene.situation.application?.job[field];
  // A message to one person is not to whoever the post names.
  const isOwnContact = field === "recipient" && draft?.contact;
  const correcting = isOwnContact ? [] : [{ call: "correctJob", input: { [field]: name } }];
  if (!draft) return correcting;
  if (!isEdited(draft))
    return [
      ...correcting,
      write({ kind: draft.kind, question: draft.question }, isOwnContact ? { recipient: name } : {}),
    ];
  if (field === "recipient") return [...correcting, { edit: { ...intent, kind: field, slots: { name: [name] } } }];
  if (old && old !== name && hasPhrase(draft.text, old))
    return [...correcting, { edit: { ...intent, kind: "replace", slots: { old: [old], new: [name] } } }];
  return hasPhrase(draft.text, name) ? correcting : [...correcting, { say: SAYINGS.nameNotInDraft }];
}

const ANSWER_SLOTS: Partial<Record<Question["topic"], Slot>> = { who: "name", when: "when", discussed: "topic" };

function answer(intent: Intent, asked: Question, scene: Scene): Move[] {
  const { topic, kind = "cover-letter", question, limit } = asked;
  const isPassing = passes(intent, asked);
  if (isAboutName(asked)) {
    // It stood in the place of "why this employer".
    if (isPassing) return [{ call: "saveAnswer", input: { topic: "why", passes: true } }];
    return correctName(intent, asked.topic, first(intent, "name") ?? intent.text, scene);
  }
  if (isPassing && (topic === "question" || topic === "reply")) return [{ say: SAYINGS.leftAsItIs }];
  if (topic === "question")
    return [write({ kind, question: first(intent, "question") ?? intent.text, limit: limitIn(intent.text) ?? limit })];

  const slot = ANSWER_SLOTS[topic];
  const told = topic === "why" ? motiveIn(intent, scene.situation.application?.job.text) : ownWords(intent);
  const said = (slot && spanning(intent, slot)) ?? (topic === "reply" ? intent.text : told);
  const input = isPassing ? { topic, passes: true } : { topic, words: topic === "who" ? asName(said) : said };
  const saving = { call: "saveAnswer", input };
  return topic === "why" || topic === "story" ? [saving] : [saving, write({ kind, question, limit })];
}
