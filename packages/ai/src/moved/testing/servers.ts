// Released under `@sincerely/ai/testing` and `testing/openai-server`, and since moved. Import them from their homes.

export {
  begins,
  calls,
  FAILURES,
  failsWith,
  says,
  scriptedModel,
  startLangfuse,
  startOpenAiServer,
} from "@sincerely/models/testing";
