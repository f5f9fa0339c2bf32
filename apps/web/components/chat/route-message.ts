import { classifyMessage } from "@sincerely/documents";
import { asksForOwnWords, couldBeSample, isTold } from "@sincerely/intents/long";

export type Route =
  { to: "assistant" } | { to: "teach"; sample: string } | { to: "question"; looksLikeResume: boolean };

// "Here's how I write:" and its kin are one short clause that speaks of writing.
const LEAD_IN = /^([^:\n]{0,160})[:\n]/;
const ABOUT_WRITING = /\b(?:writ\w*|wrote|sounds?|style|voice|tone|samples?|examples?|learn|words|talk)\b/i;

/** Decides, in the browser, whether a message may leave it. `topic` is that of the assistant's open question. */
export function routeMessage(text: string, topic?: string): Route {
  const kind = classifyMessage(text);
  if (kind === "writing-sample") return { to: "teach", sample: withoutLeadIn(text) };
  const mayBeSample = kind === "long-paste" || (kind === "chat" && couldBeSample(text, topic));
  if (kind === "resume" || (mayBeSample && !isTold(text, asksForOwnWords(topic))))
    return { to: "question", looksLikeResume: kind === "resume" };
  return { to: "assistant" };
}

function withoutLeadIn(text: string): string {
  const leadIn = LEAD_IN.exec(text)?.[0];
  return leadIn && ABOUT_WRITING.test(leadIn) ? text.slice(leadIn.length).trim() : text;
}
