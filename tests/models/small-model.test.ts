import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { checkText } from "@sincerely/ai/drafting";
import { caseFile, chatUser } from "@sincerely/ai/testing";
import { createTestDatabase } from "@sincerely/db/testing";
import { parseJob, parseResume } from "@sincerely/documents";
import { connectModel, streamPlainText } from "@sincerely/models";
import { afterAll, expect, it } from "vitest";
import { startLlamaServer } from "./llama-server";
import { prepareSmallModel } from "./small-model";

// What so small a model writes is mostly untrue and differs between processors, so no test depends on its words.

const COMMAND = join(import.meta.dirname, "../../apps/cli/dist/sincerely.js");
const CASE = "data-analyst";
const BAD_REPLY = /^model-(?:token-limit|repeating|empty|refusal)$/;

const { config, stop } = await startLlamaServer(await prepareSmallModel());
afterAll(stop);

it("lets the rules drive the chat, streams the draft, and stores it or says why not", async () => {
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
    if (note) {
      const flagged = note.check.problems.filter(({ severity }) => severity === "error");
      expect(results).toMatchObject([{ draftId: note.id, writer: config.id, errors: flagged.length }]);
    } else {
      expect(results).toMatchObject([{ code: expect.stringMatching(BAD_REPLY) }]);
    }
    expect(await user.draft()).toEqual(letter);
  } finally {
    await close();
  }
});

it("drafts from the command line, and calls nothing ready that has a fact error", async () => {
  const args = ["draft", "--resume", "resume.txt", "--job", "job.txt", "--kind", "connection-note", "--json"];
  // Not `spawnSync`: the model's server stalls once nobody reads its log.
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd: join(import.meta.dirname, "../cases", CASE),
    env: {
      SINCERELY_MODEL: config.id,
      SINCERELY_MODEL_CONTEXT: `${config.contextTokens}`,
      OPENAI_BASE_URL: config.baseUrl,
      OPENAI_API_KEY: config.apiKey,
    },
  });
  const [stdout, stderr, [status]] = await Promise.all([
    readAll(child.stdout),
    readAll(child.stderr),
    once(child, "close"),
  ]);
  if (status !== 0) {
    expect(stdout + stderr).toMatch(/token limit|repeating itself|empty reply|declined to write/);
    return;
  }
  const { text, writer, ready } = JSON.parse(stdout);
  const [resume, job] = [parseResume(caseFile(CASE, "resume.txt")), parseJob(caseFile(CASE, "job.txt"))];
  const { problems } = await checkText(text, { resume, job });
  const untrue = problems.filter(({ category, severity }) => category === "fact" && severity === "error");
  expect(writer).toBe(config.id);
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
