import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, inProcess, sincerely } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const { company, role } = JSON.parse(readFileSync(caseFile("data-analyst/expected.json"), "utf8")).job;

const draft = async (args: string[], input = "") =>
  JSON.parse((await inProcess(["draft", ...files, "--json", ...args], { input })).stdout);

it("prints the letter, and its remarks apart from it, from the bundle as from the source", async () => {
  const { text, writer } = await draft([]);
  expect(text).toContain(company);
  expect(text).toContain(role);
  expect(writer).toBe("built-in");
  expect(await sincerely(["draft", ...files])).toEqual({
    code: 0,
    stdout: expect.stringContaining(text),
    stderr: expect.stringContaining("Writer: built-in"),
  });
});

it("prints the status after the draft, and gives it as data", async () => {
  const { status, ready } = await draft([]);
  expect(status).toContainEqual(expect.objectContaining({ id: "grammar", state: "checked" }));
  expect(ready).toBe(status.every(({ state }) => state !== "open"));
  const { stderr } = await inProcess(["draft", ...files]);
  for (const { message } of status) expect(stderr).toContain(message);
});

it("keeps to a limit", async () => {
  expect((await draft(["--kind", "outreach", "--limit", "400c"])).text.length).toBeLessThanOrEqual(400);
});

it("takes a measured style as it takes the same descriptors and habits", async () => {
  const input = "Hey! I'm so keen. It's a great gig. I'd love it. Let's chat soon. Thanks a lot!";
  const { stdout: line } = await inProcess(["style", "-", "--json"], { input });
  const { text } = await draft(["--style", "-"], line);
  const { summary, habits } = JSON.parse(line);
  expect(text).toBe((await draft(["--style", "-"], JSON.stringify({ ...summary, habits }))).text);
  expect(text).not.toBe((await draft([])).text);
});

it.each([
  [["--limit", "300"], "", "250w or 300c"],
  [["--kind", "outreach", "--reply", "In May"], "", "for a cover letter"],
  [["--kind", "poem"], "", "cover-letter"],
  [["--style", "-"], '{"formality":2}', "formality"],
  [["--style", "-"], "Dear Sir", "not a style"],
  [["--job", "missing.txt"], "", "missing.txt: There is no such file"],
])("exits with 2 on %j %s", async (args, input, complaint) => {
  const result = await inProcess(["draft", ...files, ...args], { input });
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(complaint) });
});

it("exits with 3 when the model fails", async () => {
  const model = createServer((_, response) => response.writeHead(401).end("{}"));
  await once(model.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void model.close());
  const env = {
    SINCERELY_MODEL: "any",
    OPENAI_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`,
  };
  expect(await sincerely(["draft", ...files], { env })).toMatchObject({ code: 3, stdout: "" });
});
