import { generateObject, type ModelMessage, type StopCondition, streamText, type ToolSet } from "ai";
import type { z } from "zod";
import { explainFailure, modelFailure } from "./failure";
import type { Model } from "./model";

type Call = { system: string; maxOutputTokens: number; signal?: AbortSignal };

const MAX_RETRIES = 2;

const settingsFor = (model: Model, { system, maxOutputTokens, signal }: Call) => ({
  model: model.language,
  system,
  maxOutputTokens,
  abortSignal: signal,
  maxRetries: MAX_RETRIES,
  experimental_telemetry: { isEnabled: false, recordInputs: false, recordOutputs: false },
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
    const settings = { ...settingsFor(model, { ...call, signal }), maxRetries: 0 };
    const { object } = await generateObject({ ...settings, schema: call.schema as z.ZodType, prompt: call.prompt });
    return object as Value;
  } catch (error) {
    throw deadline.aborted ? modelFailure("silent") : explainFailure(error);
  }
}

/** The model's whole reply. Anything less than that throws. */
export async function streamPlainText(
  model: Model,
  call: Call & { prompt: string; onText?: (text: string) => void; onTokens?: (used: number) => void },
): Promise<string> {
  let text = "";
  let finish: string | undefined;
  try {
    for await (const part of streamText({ ...settingsFor(model, call), prompt: call.prompt, onError }).fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "finish") {
        finish = part.rawFinishReason && part.finishReason;
        call.onTokens?.(part.totalUsage.totalTokens ?? 0);
      }
      if (part.type === "text-delta") {
        text += part.text;
        call.onText?.(text);
      }
    }
  } catch (error) {
    call.signal?.throwIfAborted();
    throw explainFailure(error);
  }
  call.signal?.throwIfAborted();
  if (finish === "length") throw modelFailure("token-limit");
  if (finish === "content-filter") throw modelFailure("refusal");
  if (!finish) throw modelFailure("cut");
  if (!text.trim()) throw modelFailure("empty");
  return text;
}

export const streamWithTools = <Tools extends ToolSet>(
  model: Model,
  call: Call & { messages: ModelMessage[]; tools: Tools; stopWhen: StopCondition<Tools> },
) =>
  streamText({
    ...settingsFor(model, call),
    messages: call.messages,
    tools: call.tools,
    stopWhen: call.stopWhen,
    onError,
  });
