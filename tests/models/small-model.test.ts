import { checkText } from "@sincerely/ai/drafting";
import { caseFile, chatUser } from "@sincerely/ai/testing";
import { createTestDatabase } from "@sincerely/db/testing";
import { parseJob, parseResume } from "@sincerely/documents";
import { connectModel, streamPlainText } from "@sincerely/models";
import { afterAll, expect, it } from "vitest";
import { caseFile as casePath, sincerely } from "../../apps/cli/src/testing/command-line";
import { OPENING, startLlamaServer } from "./llama-server";
import { prepareSmallModel } from "./small-model";

// What so small a model writes is mostly untrue and differs between processors, so no test depends on more than its
// opening words. The server's grammar fixes those, and leaves no room for a reply that is empty, endless or a refusal.

const CASE = "data-analyst";

const { config, stop } = await startLlamaServer(await prepareSmallModel());
afterAll(stop);

it("lets the rules drive the chat, streams the model's draft, and stores it", async () => {
  const { db, close } = await createTestDatabase();
  try {
    const user = await chatUser(db, { resume: CASE });
    await user.pastePost();
    const letter = await user.draft();
    // Without a stated context size, so that tool calling is really tried.
    expect(await connectModel({ ...config, contextTokens: null }).callsTools()).toBe(false);
    user.model = connectModel(config);

    const { results, progress, errors } = await user.say("Write a connection note");
    expect(errors).toEqual([]);
    expect(new Set(progress).size).toBeGreaterThan(2);
    const note = await user.draft("connection-note");
    expect(results).toMatchObject([{ draftId: expect.any(String), writer: config.id }]);
    const flagged = note.check.problems.filter(({ severity }) => severity === "error");
    expect(results).toMatchObject([{ draftId: note.id, errors: flagged.length }]);
    expect(note.text).toContain(OPENING);
    expect(await user.draft()).toEqual(letter);
  } finally {
    await close();
  }
});

it("drafts from the command line, and calls nothing ready that has a fact error", async () => {
  const files = ["--resume", casePath(`${CASE}/resume.txt`), "--job", casePath(`${CASE}/job.txt`)];
  const { code, stdout, stderr } = await sincerely(["draft", ...files, "--kind", "connection-note", "--json"], {
    env: {
      SINCERELY_MODEL: config.id,
      SINCERELY_MODEL_CONTEXT: `${config.contextTokens}`,
      OPENAI_BASE_URL: config.baseUrl,
      OPENAI_API_KEY: config.apiKey,
    },
  });
  expect(code, stdout + stderr).toBe(0);
  const { text, writer, ready } = JSON.parse(stdout);
  const [resume, job] = [parseResume(caseFile(CASE, "resume.txt")), parseJob(caseFile(CASE, "job.txt"))];
  const { problems } = await checkText(text, { resume, job });
  const untrue = problems.filter(({ category, severity }) => category === "fact" && severity === "error");
  expect([writer, text]).toEqual([config.id, expect.stringContaining(OPENING)]);
  expect(ready ? untrue : []).toEqual([]);
});

it.each([
  ["a wrong key", { apiKey: "wrong" }, "Hello.", "model-key"],
  ["an address with a wrong path", { baseUrl: `${config.baseUrl}/api` }, "Hello.", "model-address"],
  ["a prompt past the context", {}, "word ".repeat(2 * config.contextTokens), "model-context"],
  ["a reply cut at its token limit", {}, "Write a long story about a lighthouse.", "model-token-limit"],
])("explains the server's own answer to %s", async (_name, change, prompt, code) => {
  const call = { system: "You write stories.", prompt, maxOutputTokens: 2 };
  await expect(streamPlainText(connectModel({ ...config, ...change }), call)).rejects.toMatchObject({ code });
});
