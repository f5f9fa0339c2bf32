import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { judges } from "@sincerely/ai/testing";
import { startOpenAiServer } from "@sincerely/models/testing";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, inProcess, jsonLines, temporaryFolder } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const check = (input, ...args) => inProcess(["check", "-", ...files, ...args], { input });

const TRUE = "I found $1.2M in duplicate carrier invoices.";
const UNTRUE = "I found $4M in duplicate carrier invoices.";

it("passes a true letter, and says that meaning was not checked", async () => {
  expect(await check(TRUE)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^No problems found\.\n\nMeaning was not checked.*\n.*models pull reading/),
  });
});

it("exits 1 on an error, and places it in the text with \\n line ends", async () => {
  const { code, stdout } = await check(`\r\nDear Dana Whitlock,\r\n\r\n${UNTRUE}`, "--json");
  const start = `\nDear Dana Whitlock,\n\n${UNTRUE}`.indexOf("$4M");
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([{ file: "-", problems: [{ category: "fact", start, quote: "$4M" }] }]);
});

it("exits 0 on what the model only doubts, and sends it nothing when told not to", async () => {
  const server = await startOpenAiServer();
  onTestFinished(server.close);
  server.judging.act = judges(() => ({ verdict: "unsupported", words: ["rescued the archive"], quotes: [] }));
  const input = "When a flood closed the depot, I rescued the archive.";
  const env = { SINCERELY_MODEL: server.config.id, OPENAI_BASE_URL: server.config.baseUrl };
  const run = (...args) => inProcess(["check", "-", ...files, "--json", ...args], { input, env });

  const { code, stdout } = await run();
  const problems = [{ rule: "unsupported-claim", severity: "warning", quote: "rescued the archive" }];
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ problems, meaning: { by: "judge", unread: 0 } }]]);
  expect(jsonLines((await run("--built-in")).stdout)).toMatchObject([{ meaning: { by: null } }]);
  expect(server.judging.requests).toHaveLength(1);
});

it("checks all the same when the model's settings are faulty, and says that no model judged", async () => {
  const env = { SINCERELY_MODEL: "small", OPENAI_BASE_URL: "localhost" };
  const { code, stdout, stderr } = await inProcess(["check", "-", ...files, "--json"], { input: TRUE, env });
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ problems: [], meaning: { by: null } }]]);
  expect(stderr).toMatch(/No connected model judged.*\n.*OPENAI_BASE_URL/);
});

it("holds the letter to its limit", async () => {
  expect((await check(TRUE, "--limit", "3w")).stdout).toContain("error (form)");
});

it("goes on past a file that cannot be read, and exits 2", async () => {
  const letter = join(temporaryFolder(), "letter.txt");
  writeFileSync(letter, UNTRUE);
  const { code, stdout } = await inProcess(["check", "missing.txt", letter, ...files, "--json"]);
  expect([code, jsonLines(stdout)]).toMatchObject([2, [{ error: expect.any(String) }, { problems: [{}] }]]);
});
