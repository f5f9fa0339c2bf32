import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Content,
  LanguageModelV3StreamPart,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import type { Model } from "./model";

export type Reply = { say: string } | { call: string; input: object };

const NO_USAGE: LanguageModelV3Usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Makes a model of a function, so that rules can take a model's place in the orchestrator. */
export function localModel(id: string, reply: (call: LanguageModelV3CallOptions) => Reply | Promise<Reply>): Model {
  async function generate(call: LanguageModelV3CallOptions) {
    const next = await reply(call);
    const part =
      "say" in next
        ? ({ type: "text", text: next.say } satisfies LanguageModelV3Content)
        : ({
            type: "tool-call",
            toolCallId: `call_${crypto.randomUUID()}`,
            toolName: next.call,
            input: JSON.stringify(next.input),
          } satisfies LanguageModelV3Content);
    const reason = part.type === "text" ? "stop" : "tool-calls";
    return { part, finishReason: { unified: reason, raw: reason } as const, usage: NO_USAGE };
  }

  return {
    id,
    language: {
      specificationVersion: "v3",
      provider: "sincerely",
      modelId: id,
      supportedUrls: {},
      async doGenerate(call) {
        const { part, ...finish } = await generate(call);
        return { content: [part], warnings: [], ...finish };
      },
      async doStream(call) {
        const { part, ...finish } = await generate(call);
        const content: LanguageModelV3StreamPart[] =
          part.type === "text"
            ? [
                { type: "text-start", id: "text" },
                { type: "text-delta", id: "text", delta: part.text },
                { type: "text-end", id: "text" },
              ]
            : [part];
        const stream = new ReadableStream<LanguageModelV3StreamPart>({
          start(controller) {
            for (const item of content) controller.enqueue(item);
            controller.enqueue({ type: "finish", ...finish });
            controller.close();
          },
        });
        return { stream };
      },
    },
  };
}
