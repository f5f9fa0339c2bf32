import { type Embedder, INTENT_GROUPS, type Intent, isIn, JOB_NAMES, UserError } from "@sincerely/core";
import { classifyMessage } from "@sincerely/documents";
import { MAX_READ_CHARACTERS, type Reading, readMessage, settle } from "@sincerely/intents";
import { asksForOwnWords, chanceTold, couldBeSample, isTold } from "@sincerely/intents/long";
import { MAX_ANSWER_CHARACTERS } from "@sincerely/workspace";
import { builtInAgent } from "../agents/built-in/agent";
import { answerQuestion } from "../agents/built-in/answers";
import { type Decision, decide } from "../agents/built-in/decide";
import { type Moves, movesFor, only, write } from "../agents/built-in/moves";
import { asAnswer, expectedAfter, readsAsAnswer } from "../agents/built-in/open-question";
import { SAYINGS } from "../agents/built-in/sayings";
import type { ChatRequest } from "../agents/message";
import type { Conversation } from "../agents/orchestrator";
import { isAboutName } from "../planning/questions";
import { chosenName, nameInPost } from "../tools/offered-name";
import { chanceAsked, type Situation, type Turn } from "../tools/turn";

/** What a message is taken for. `settled` needs no model to decide it: a button, or an answer that looks like a paste. */
export type Admitted = { isPost: boolean; readings: Reading[]; settled?: Intent };

const settled = (intent: Intent): Admitted => ({ isPost: false, readings: [[{ intent, chance: 1 }]], settled: intent });

/** A button's text is no request to be read, even if it is "Outreach Lead". */
function buttonPressed(text: string, { choices, asked, application }: Situation): Intent | undefined {
  const names =
    chosenName(text) ??
    (application && isAboutName(asked) && nameInPost(text, asked.topic, application.job) && { [asked.topic]: text });
  for (const kind of JOB_NAMES) {
    const name = names ? names[kind] : undefined;
    if (name) return { kind, text, slots: { name: [name] } };
  }
  if (asked && text.toLowerCase() === "skip") return { kind: "skip", text, slots: {} };
  return choices.find(({ label }) => label === text)?.intent;
}

/**
 * Runs before anything is stored. The browser diverts samples and long pastes before sending; this holds for any other
 * client.
 */
export async function admit(
  { text, confirmedAs }: ChatRequest,
  situation: Situation,
  { meaningOf }: Embedder,
): Promise<Admitted> {
  const pressed = buttonPressed(text, situation);
  if (pressed) return settled(pressed);
  const kind = classifyMessage(text);
  const post = { isPost: true, readings: [] };
  if (confirmedAs === "job-post" && kind !== "writing-sample") return post;

  const { asked } = situation;
  const mayAnswer = asked !== null && asksForOwnWords(asked.topic) && text.length <= MAX_ANSWER_CHARACTERS;
  if (kind === "job-post" && !confirmedAs && !(mayAnswer && speaksAsApplicant(text))) return post;
  const readings = await readMessage(text, { expected: expectedAfter(asked), draft: situation.draft?.text, meaningOf });
  const [reading] = readings;
  const [only, other] = situation.choices;
  // While a form's question is open, "yes" may be its answer.
  if (only && !other && asked?.topic !== "reply" && readings.length === 1 && reading && settle(reading)?.kind === "yes")
    return settled(only.intent);
  const isAnswer = mayAnswer && reading && readsAsAnswer(reading, asked);
  // A story may speak of a letter that its teller wrote, or of a vacancy. No model should take it for either.
  if (
    isAnswer &&
    (kind === "job-post" || (kind === "writing-sample" && asked.topic === "story" && !LEAD_IN.test(text)))
  )
    return settled(asAnswer(reading, asked));

  if (kind === "writing-sample") {
    throw new UserError(
      "writing-sample",
      "That looks like a sample of your writing, so it was not kept. Teach your style in Settings.",
    );
  }
  if (!confirmedAs && (kind === "resume" || (kind === "long-paste" && !isAnswer && !isTold(text, mayAnswer)))) {
    throw new UserError("needs-confirmation", "That is long and does not look like a job post. Say what it is first.");
  }
  if (!confirmedAs && kind === "chat" && couldBeSample(text, asked?.topic) && isBareWriting(text, readings)) {
    throw new UserError(
      "needs-confirmation",
      "That reads like a piece of your writing, so it was not kept. Say what it is first.",
    );
  }
  return kind === "job-post" && !confirmedAs ? post : { isPost: false, readings };
}

// Only a browser knows what was pasted. Here doubt goes to the message, which may be a story or a motive.
const PASTED_BELOW = 0.15;

/** It asks for nothing, and is not worded as something said to the assistant. */
const isBareWriting = (text: string, readings: Reading[]): boolean =>
  readings.every(([{ intent }]) => ["story", "motive", "about-me", "musing"].includes(intent.kind)) &&
  chanceTold(text) < PASTED_BELOW;

// "Write like this: …" offers a sample, whatever was asked.
const LEAD_IN = /^[^:\n.]{0,80}[:\n]/;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

// An applicant speaks of "I", and a post of "you".
const speaksAsApplicant = (text: string) => count(text, /\b(?:i|my|me)\b/gi) >= Math.max(1, count(text, /\byour?\b/gi));

const MAY_BE_EDIT = 0.5;

type Chosen = Pick<Conversation, "agent" | "withTools"> & { moves?: Moves };

const builtIn = (moves: Moves): Chosen => ({ agent: builtInAgent(moves), withTools: true, moves });

/** Who handles a message: the model with tools, the built-in agent, or a model that only talks where that one cannot help. */
export async function chooseAgent(
  turn: Turn,
  { isPost, readings, settled }: Admitted,
  signal?: AbortSignal,
): Promise<Chosen> {
  const { model, situation, message } = turn;
  // There is nothing to decide about a post, and it must never instruct a model with tools.
  if (isPost) return builtIn(only({ call: "saveJob", input: {} }, write({ kind: "cover-letter" })));
  if (!settled && model && (await model.callsTools?.(signal)) !== false) return { agent: model, withTools: true };
  if (!settled && classifyMessage(message.text) === "link") return builtIn({ ...only(), words: [SAYINGS.link] });

  if (!settled && message.text.length > MAX_READ_CHARACTERS)
    return model ? { agent: model, withTools: false } : builtIn({ ...only(), words: [SAYINGS.tooLong] });

  let decision: Decision = settled
    ? { intents: [settled], savesAtOnce: settled.lasting || isIn(settled, "keeping") }
    : decide(readings, situation.asked);
  if (model && !settled) {
    // A model without tools can still edit by the user's own words, and answer better than a quotation does.
    const mayBeEdit = decision.unclear && situation.draft && chanceAsked(turn, ...INTENT_GROUPS.edit) >= MAY_BE_EDIT;
    if (mayBeEdit && decision.intents.length === 0)
      decision = { intents: [{ kind: "reword", text: message.text, slots: {} }] };
    const isTalk = decision.intents.every((intent) => intent.kind === "other" || isIn(intent, "question"));
    const mayBeMore = decision.unclear?.choices.some(({ intent }) => !isIn(intent, "question"));
    if (isTalk && !mayBeMore) return { agent: model, withTools: false };
  }
  return builtIn(
    await movesFor(decision, situation, (question, kind) => answerQuestion(turn, situation, question, kind)),
  );
}
