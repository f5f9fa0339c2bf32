import type { LangfuseConfig } from "@sincerely/config";
import { setObserver } from "./observer";

/** Turns tracing on for this process. Without settings, none of Langfuse's code is loaded. */
export async function startTracing(config: LangfuseConfig | null): Promise<{ stop(): Promise<void> }> {
  if (!config) return { stop: async () => {} };
  const [{ openTraces }, { watchPrompt }] = await Promise.all([import("./traces"), import("./remote-prompt")]);
  const { close, ...traces } = openTraces(config);
  setObserver({ ...traces, prompt: watchPrompt(config) });
  return {
    stop() {
      setObserver(undefined);
      return close();
    },
  };
}

/** Makes this system prompt the one in production. */
export const publishPrompt = async (config: LangfuseConfig, text: string) =>
  (await import("./remote-prompt")).publish(config, text);
