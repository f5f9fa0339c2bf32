import { UserError } from "@sincerely/core";
import { classifyMessage } from "@sincerely/documents";
import type { Model } from "@sincerely/models";
import { MAX_ANSWER_CHARACTERS } from "@sincerely/workspace";
import type { ChatRequest } from "../agents/message";
import type { Conversation } from "../agents/orchestrator";
import { planForName, planForSkip, save } from "../agents/rules/pending-question";
import { movesFor, PLAN_FOR_POST } from "../agents/rules/plan";
import { ruleAgent } from "../agents/rules/rule-agent";
import { SAYINGS } from "../agents/rules/sayings";
import type { Situation } from "../agents/situation";
import { opensAsRequest } from "../intents/message-subject";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

// An applicant speaks of "I", and a post of "you".
const isFirstPerson = (text: string) => count(text, /\b(?:i|my|me)\b/gi) >= Math.max(1, count(text, /\byour?\b/gi));

/**
 * What a message is taken for, before anything is stored. The browser diverts samples and long pastes before sending;
 * this holds for any other client. `own-words` answers the open question, though it would pass for something else.
 */
export function admit({ text, confirmedAs }: ChatRequest, { asked }: Situation): "post" | "own-words" | "message" {
  const kind = classifyMessage(text);
  if (confirmedAs === "job-post" && kind !== "writing-sample") return "post";
  const isStory =
    asked?.topic === "story" && (kind === "writing-sample" || (kind === "job-post" && isFirstPerson(text)));
  const isLongAnswer = (asked?.topic === "story" || asked?.topic === "why") && kind === "long-paste";
  if ((isStory || isLongAnswer) && text.length <= MAX_ANSWER_CHARACTERS && !opensAsRequest(text)) return "own-words";

  if (kind === "writing-sample") {
    throw new UserError(
      "writing-sample",
      "That looks like a sample of your writing, so it was not kept. Teach your style in Settings.",
    );
  }
  if ((kind === "long-paste" || kind === "resume") && !confirmedAs) {
    throw new UserError("needs-confirmation", "That is long and does not look like a job post. Say what it is first.");
  }
  return kind === "job-post" && !confirmedAs ? "post" : "message";
}

/** Who handles a message: the model with tools, the rules, or a model that only talks when the rules are at a loss. */
export async function chooseAgent(
  model: Model | null,
  message: { text: string; isPost: boolean; isAnswer?: boolean },
  situation: Situation,
  signal?: AbortSignal,
): Promise<Pick<Conversation, "agent" | "withTools">> {
  // A post always goes by the rules: there is nothing to decide, and a post must never instruct a model with tools.
  if (message.isPost) return { agent: ruleAgent(PLAN_FOR_POST), withTools: true };
  // So do Skip, a name that is chosen, and an answer that could be taken for a post or a sample.
  const saving =
    situation.asked && message.isAnswer
      ? [save(situation.asked.topic)]
      : (planForSkip(message.text, situation) ?? planForName(message.text, situation));
  if (saving) return { agent: ruleAgent(saving), withTools: true };
  if (model && (await model.callsTools?.(signal)) !== false) return { agent: model, withTools: true };

  const plan = movesFor(message.text, situation);
  const isAtALoss = plan.some((step) => "say" in step && step.say.startsWith(SAYINGS.notUnderstood));
  return model && isAtALoss ? { agent: model, withTools: false } : { agent: ruleAgent(plan), withTools: true };
}
