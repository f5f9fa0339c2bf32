// Released under `@sincerely/ai/observability`, and since moved. Import them from their homes.

export { startTracing } from "@sincerely/models/tracing";
export { orchestratorPrompt, pushPrompt } from "../prompts";
