import type { Reply } from "@sincerely/models";
import { countWords } from "@sincerely/prose";
import { limitIn } from "@sincerely/revise";
import { declines, givesReason } from "../../intents/answer-phrases";
import { bareName } from "../../intents/job-names";
import { assents, isAboutEmployer, isRequest, opensAsRequest, saysNothing } from "../../intents/message-subject";
import { chosenName, nameInPost } from "../../intents/offered-name";
import { mayBeFact } from "../../intents/stated-fact";
import { isAboutName } from "../../planning/questions";
import type { Situation } from "../situation";
import { SAYINGS } from "./sayings";
import { write } from "./wanted-draft";

// Longer than this, a message that is no request answers the question, whatever words it happens to hold.
const MAX_COMMAND_WORDS = 6;

// From this length, a story may speak of an opening or a letter of its own. Only how it starts can make it a request.
const MIN_TELLING_WORDS = 20;

const wantsOwnWords = ({ asked }: Pick<Situation, "asked">): boolean =>
  asked?.topic === "why" || asked?.topic === "story";

/** Whether a message is the motive or the story that was asked for, told at some length. */
export const tellsAtLength = (message: string, situation: Situation): boolean =>
  wantsOwnWords(situation) && countWords(message) >= MIN_TELLING_WORDS && !opensAsRequest(message);

export const save = (topic: string): Reply => ({ call: "saveAnswer", input: { topic } });

/** Skip, for a question that comes with a first letter. One about a name stood in the place of "why this employer". */
export function planForSkip(message: string, { asked }: Pick<Situation, "asked">): Reply[] | null {
  if (!asked || !declines(message)) return null;
  if (isAboutName(asked)) return [save("why")];
  return wantsOwnWords({ asked }) ? [save(asked.topic)] : null;
}

const correct = (names: object, { draft }: Situation): Reply[] => [
  { call: "correctJob", input: names },
  ...(draft ? [write({ kind: draft.kind, question: draft.question })] : []),
];

/** A name from a button or from the post is no request, even if it is "Outreach Lead" or "Change Manager". */
export function planForName(message: string, situation: Situation): Reply[] | null {
  const { asked, application } = situation;
  if (asked?.offer && assents(message)) return correct({ [asked.topic]: asked.offer }, situation);
  const isFromPost = application && isAboutName(asked) && nameInPost(message, asked.topic, application.job);
  const names = chosenName(message) ?? (isFromPost && { [asked.topic]: message });
  return names ? correct(names, situation) : null;
}

/** Whether to read a message as an answer before looking for a request in it. */
export const readsAsAnswer = (message: string, { asked }: Situation): boolean =>
  givesReason(message) ||
  (asked?.topic === "why" && isAboutEmployer(message)) ||
  (asked?.kind !== undefined && message.split(/\s+/).length > MAX_COMMAND_WORDS && !isRequest(message));

/** What to do with a message as the answer to the assistant's last question. Null when it is none. */
export function planForAnswer(message: string, situation: Situation): Reply[] | null {
  const { asked, draft } = situation;
  if (givesReason(message) && asked?.topic !== "reply")
    return [save("why"), ...(draft ? [] : [write({ kind: "cover-letter" })])];
  if (!asked) return null;

  const { topic, kind = "cover-letter", question, limit } = asked;
  const isContact = topic === "who" || topic === "when" || topic === "discussed";
  const passing = planForSkip(message, { asked });
  if (passing) return passing;
  if (declines(message, topic) && !isContact) return [{ say: SAYINGS.leftAsItIs }];
  if (topic === "question") return [write({ kind, question: message, limit: limitIn(message) ?? limit })];
  if (isAboutName(asked)) {
    // The tool decides whether the words are a name, and offers them back if they may not be.
    const words = !mayBeFact(message) && !saysNothing(message, topic) && bareName(message);
    return words ? correct({ [topic]: words }, situation) : null;
  }
  const isReason = topic === "why" && isAboutEmployer(message);
  if (!isReason && (isRequest(message) || message.endsWith("?") || saysNothing(message, topic))) return null;
  if (wantsOwnWords({ asked })) return [save(topic)];
  return [save(topic), write({ kind, question, limit })];
}
