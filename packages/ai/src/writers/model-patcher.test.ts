import { connectModel } from "@sincerely/models";
import { says, startOpenAiServer } from "@sincerely/models/testing";
import { expect, it, onTestFinished } from "vitest";
import { modelPatcher } from "./model-patcher";

it.each([
  ["YES", true],
  ["No grammatical errors were found.", true],
  ["The passage is about a job.", true],
  ["NO, it repeats the next sentence.", false],
])("reads the verdict %j as accepted: %s", async (verdict, accepted) => {
  const server = await startOpenAiServer(says(verdict));
  onTestFinished(server.close);
  const request = { scope: "sentence", snippet: "I led it.", before: "", after: "", problems: [], failures: [] };
  expect(await modelPatcher(connectModel(server.config)).judge(request, "I helped.")).toMatchObject({ accepted });
});
