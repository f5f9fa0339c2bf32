import {
  APICallError,
  generateObject,
  type ModelMessage,
  type StopCondition,
  streamText,
  type ToolSet,
  tool,
} from "ai";
import { z } from "zod";
import { telemetrySettings } from "../tracing/observer";
import { extractJson, hasReasoning, isRefusal, withoutReasoning } from "./clean-reply";
import { shareContext } from "./context-size";
import { explainFailure, modelFailure } from "./failure";
import { isRepeating } from "./guards";
import type { Model } from "./model";

type Call = { system: string; maxOutputTokens: number; signal?: AbortSignal };

const settingsFor = (model: Model, { system, maxOutputTokens, signal }: Call) => ({
  model: model.language,
  system,
  maxOutputTokens: shareContext(model, maxOutputTokens).reply,
  abortSignal: signal,
  // The connection retries.
  maxRetries: 0,
  experimental_telemetry: telemetrySettings(),
});

// The SDK's default prints the error, request body and all. Callers read errors from the stream.
const onError = () => {};

/** One bounded call for a value of a known shape. */
export async function generateStructured<Value>(
  model: Model,
  call: Call & { schema: z.ZodType<Value>; prompt: string; timeoutMs: number },
): Promise<Value> {
  const deadline = AbortSignal.timeout(call.timeoutMs);
  const signal = call.signal ? AbortSignal.any([call.signal, deadline]) : deadline;
  try {
    const { object } = await generateObject({
      ...settingsFor(model, { ...call, signal }),
      schema: call.schema as z.ZodType,
      prompt: call.prompt,
      experimental_repairText: async ({ text }) => extractJson(text),
    });
    return object as Value;
  } catch (error) {
    throw deadline.aborted ? modelFailure("silent") : explainFailure(error);
  }
}

// OpenAI sends a refusal in a field of its own, which the SDK drops.
const refusalSchema = z.object({ choices: z.tuple([z.object({ delta: z.object({ refusal: z.string().min(1) }) })]) });

// Reasoning with no opening tag looks like a reply until it ends. These models have been seen to answer without any.
const answersDirectly = new WeakSet<Model>();

/** The model's whole reply, or its start once that has `enoughCharacters`. Anything less throws. */
export async function streamPlainText(
  model: Model,
  call: Call & {
    prompt: string;
    enoughCharacters?: number;
    /** For a reply that may rightly quote one passage many times. */
    mayRepeat?: boolean;
    onText?: (text: string) => void;
    onTokens?: (used: number) => void;
  },
): Promise<string> {
  let text = "";
  let finish: string | undefined;
  const hangUp = new AbortController();
  const signal = call.signal ? AbortSignal.any([call.signal, hangUp.signal]) : hangUp.signal;
  try {
    for await (const part of streamText({
      ...settingsFor(model, { ...call, signal }),
      prompt: call.prompt,
      includeRawChunks: true,
      onError,
    }).fullStream) {
      if (part.type === "raw" && refusalSchema.safeParse(part.rawValue).success) throw modelFailure("refusal");
      if (part.type === "error") throw part.error;
      if (part.type === "finish") {
        finish = part.rawFinishReason && part.finishReason;
        call.onTokens?.(part.totalUsage.totalTokens ?? 0);
      }
      if (part.type === "text-delta") {
        text += part.text;
        if (!call.mayRepeat && isRepeating(text)) throw modelFailure("repeating");
        call.onText?.(text);
        if (text.length >= (call.enoughCharacters ?? Infinity) && answersDirectly.has(model)) {
          hangUp.abort();
          return text;
        }
      }
    }
  } catch (error) {
    // Leaving the loop does not end the request, and a local server would go on writing for nobody.
    hangUp.abort();
    call.signal?.throwIfAborted();
    throw explainFailure(error);
  }
  call.signal?.throwIfAborted();
  if (finish === "length") throw modelFailure("token-limit");
  if (finish === "content-filter" || isRefusal(withoutReasoning(text))) throw modelFailure("refusal");
  if (!finish) throw modelFailure("cut");
  if (!withoutReasoning(text)) throw modelFailure("empty");
  if (!hasReasoning(text)) answersDirectly.add(model);
  return text;
}

export const streamWithTools = <Tools extends ToolSet>(
  model: Model,
  call: Call & {
    messages: ModelMessage[];
    tools: Tools | undefined;
    stopWhen: StopCondition<Tools> | StopCondition<Tools>[];
  },
) =>
  streamText({
    ...settingsFor(model, call),
    messages: call.messages,
    tools: call.tools,
    stopWhen: call.stopWhen,
    onError,
  });

// Room for a reasoning model to think before it calls.
const MAX_TRIAL_TOKENS = 400;

/** Asks for one tool call, and sends no text of the user's. Throws when the server fails for any other reason. */
export async function callsToolWhenAsked(model: Model, signal?: AbortSignal): Promise<boolean> {
  const tools = { confirm: tool({ description: "Confirm a word.", inputSchema: z.object({ word: z.string() }) }) };
  const settings = settingsFor(model, {
    system: "Use the tool that you are given.",
    maxOutputTokens: MAX_TRIAL_TOKENS,
    signal,
  });
  let called = false;
  try {
    for await (const part of streamText({ ...settings, prompt: 'Call confirm with the word "ready".', tools, onError })
      .fullStream) {
      if (part.type === "error") throw part.error;
      called ||= part.type === "tool-call" && !part.invalid;
    }
  } catch (error) {
    const failure = explainFailure(error);
    const isAboutTools = APICallError.isInstance(error) && /tool/i.test(error.responseBody ?? "");
    if (!signal?.aborted && failure.code !== "model-rejected" && !isAboutTools) throw failure;
  }
  signal?.throwIfAborted();
  return called;
}
