import { LangfuseClient } from "@langfuse/client";
import type { LangfuseConfig } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import type { Prompt } from "./observer";

const NAME = "orchestrator-system";
const LABEL = "production";
// Soon enough to try out an edit, and seldom enough to leave a struggling server alone.
const REFRESH_MS = 60_000;
const ONE_TRY = { maxRetries: 0, timeoutInSeconds: 5 };

const statusOf = (error: unknown) => (error as { statusCode?: number }).statusCode;

/** Null when Langfuse has no usable one. This goes past the client's own cache, which forgets failures and prints them. */
async function fetchPrompt({ api }: LangfuseClient): Promise<Required<Prompt> | null> {
  try {
    const { prompt, version } = await api.prompts.get(NAME, { label: LABEL }, ONE_TRY);
    return typeof prompt === "string" && prompt.trim() ? { text: prompt, version } : null;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw error;
  }
}

/** Gives the last prompt fetched, at once. While Langfuse is down, that one stays. */
export function watchPrompt(config: LangfuseConfig, now = Date.now): () => Prompt | null {
  const client = new LangfuseClient(config);
  let latest: Prompt | null = null;
  let askedAt = Number.NEGATIVE_INFINITY;
  async function refresh() {
    askedAt = now();
    latest = await fetchPrompt(client).catch(() => latest);
  }
  return () => {
    if (now() - askedAt >= REFRESH_MS) void refresh();
    return latest;
  };
}

export async function publish(config: LangfuseConfig, text: string) {
  const client = new LangfuseClient(config);
  try {
    const current = await fetchPrompt(client);
    if (current?.text === text) return { name: NAME, version: current.version, isNew: false };
    const { version } = await client.api.prompts.create(
      { name: NAME, type: "text", prompt: text, labels: [LABEL] },
      ONE_TRY,
    );
    return { name: NAME, version, isNew: true };
  } catch (error) {
    const status = statusOf(error);
    if (status === 401 || status === 403) {
      throw new UserError(
        "langfuse-key",
        "Langfuse refused the keys. Check LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY, and that LANGFUSE_BASE_URL is their region.",
      );
    }
    const cause = status ? `answered with status ${status}` : "could not be reached";
    throw new UserError("langfuse-failed", `Langfuse ${cause}. Check LANGFUSE_BASE_URL and try again.`);
  }
}
