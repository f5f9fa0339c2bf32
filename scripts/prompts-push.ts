// `pnpm prompts:push`: publishes the built-in system prompt to Langfuse.

import { pushPrompt } from "@sincerely/ai";
import { readLangfuseConfig } from "@sincerely/config";
import { isUserError, UserError } from "@sincerely/core";

try {
  const config = readLangfuseConfig();
  if (!config) throw new UserError("bad-setting", "Set LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY first.");
  const { name, version, isNew } = await pushPrompt(config);
  process.stdout.write(`Version ${version} of ${name} is ${isNew ? "now" : "already"} in production.\n`);
} catch (error) {
  if (!isUserError(error)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 2;
}
