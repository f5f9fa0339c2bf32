import type { Model } from "@sincerely/models";
import type { Conversation } from "../agents/orchestrator";
import { planForSkip, save } from "../agents/rules/pending-question";
import { movesFor, PLAN_FOR_POST } from "../agents/rules/plan";
import { ruleAgent } from "../agents/rules/rule-agent";
import { SAYINGS } from "../agents/rules/sayings";
import type { Situation } from "../agents/situation";

/** Who handles a message: the model with tools, the rules, or a model that only talks when the rules are at a loss. */
export async function chooseAgent(
  model: Model | null,
  message: { text: string; isPost: boolean; isAnswer?: boolean },
  situation: Situation,
  signal?: AbortSignal,
): Promise<Pick<Conversation, "agent" | "withTools">> {
  // A post always goes by the rules: there is nothing to decide, and a post must never instruct a model with tools.
  if (message.isPost) return { agent: ruleAgent(PLAN_FOR_POST), withTools: true };
  // So does Skip, and an answer that could be taken for a post or a sample.
  const saving =
    situation.asked && message.isAnswer ? [save(situation.asked.topic)] : planForSkip(message.text, situation);
  if (saving) return { agent: ruleAgent(saving), withTools: true };
  if (model && (await model.callsTools?.(signal)) !== false) return { agent: model, withTools: true };

  const plan = movesFor(message.text, situation);
  const isAtALoss = plan.some((step) => "say" in step && step.say.startsWith(SAYINGS.notUnderstood));
  return model && isAtALoss ? { agent: model, withTools: false } : { agent: ruleAgent(plan), withTools: true };
}
