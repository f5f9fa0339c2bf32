import { expect, it } from "vitest";
import { failureOfResponse } from "./failure";

it.each([
  ["llama.cpp", 503, { message: "Loading model", type: "unavailable_error" }, "loading"],
  ["llama.cpp", 401, { message: "Invalid API Key", type: "authentication_error" }, "key"],
  ["llama.cpp", 400, { type: "exceed_context_size_error" }, "context"],
  ["Ollama", 404, "model 'llama3.2' not found", "unknown"],
  ["Ollama", 500, "model requires more system memory (9 GiB) than is available (4 GiB)", "memory"],
  [
    "LM Studio",
    400,
    "The number of tokens to keep from the initial prompt is greater than the context length",
    "context",
  ],
  ["LM Studio", 400, { message: "Model loading was stopped due to insufficient system resources." }, "memory"],
  ["OpenAI", 403, { message: "Country, region, or territory not supported" }, "region"],
  ["OpenAI", 429, { code: "credit_balance_exhausted" }, "quota"],
])("explains %s's %i %j", (_server, status, error, cause) => {
  expect(failureOfResponse(status, JSON.stringify({ error }), new Headers()).code).toBe(`model-${cause}`);
});
