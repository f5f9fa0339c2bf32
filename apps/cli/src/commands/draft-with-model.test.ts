import { FAILURES, says, startOpenAiServer } from "@sincerely/models/testing";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, inProcess } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const draft = ({ id, baseUrl }, ...args) =>
  inProcess(["draft", ...files, ...args], { env: { SINCERELY_MODEL: id, OPENAI_BASE_URL: baseUrl } });

it.each(FAILURES)("exits 3 on %s, with no letter and a way on", async (_name, failure, _code, words) => {
  const server = await startOpenAiServer(failure);
  onTestFinished(server.close);
  const { code, stdout, stderr } = await draft(server.config);
  expect([code, stdout]).toEqual([3, ""]);
  expect(stderr).toContain(words);
  expect(stderr).toContain("--built-in");
});

it("says when the connection is refused, and writes without the model when told to", async () => {
  const server = await startOpenAiServer(says("Unused."));
  await server.close();
  expect(await draft(server.config)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("could not be reached"),
  });
  expect(await draft(server.config, "--built-in")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Writer: built-in"),
  });
});
