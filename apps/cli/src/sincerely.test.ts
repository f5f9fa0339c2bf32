import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { caseFile, jsonLines, sincerely } from "./testing/command-line";

const resume = caseFile("ward-nurse/resume.txt");
const job = caseFile("ward-nurse/job.txt");
const expected = JSON.parse(readFileSync(caseFile("ward-nurse/expected.json"), "utf8"));

describe("usage", () => {
  it("lists the commands, and each one's options", async () => {
    expect(await sincerely(["--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/serve.*draft.*style/s),
    });
    expect(await sincerely(["draft", "-h"])).toMatchObject({ code: 0, stdout: expect.stringContaining("--limit") });
  });

  it.each([
    ["constructor", 'no command "constructor"'],
    ["job", "at least one file"],
    ["job - -", "only once"],
    ["job --jsno -", "--jsno"],
  ])("exits with 2 on `%s`", async (args, complaint) => {
    expect(await sincerely(args.split(" "))).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(complaint),
    });
  });
});

describe("commands on files", () => {
  it("print a line for each file in order, and go on past one that cannot be read", async () => {
    const { code, stdout } = await sincerely(["job", "--json", "missing.txt", job, ".", "-"], {
      input: readFileSync(job),
    });
    expect(jsonLines(stdout)).toMatchObject([
      { file: "missing.txt", error: expect.stringContaining("no such file") },
      { file: job, company: expected.job.company, role: expected.job.role, language: "en" },
      { file: ".", error: expect.stringContaining("folder") },
      { file: "-", company: expected.job.company },
    ]);
    expect(code).toBe(2);
  });

  it("name the limit that a file is over", async () => {
    const { code, stderr } = await sincerely(["resume", "-"], { input: "x".repeat(11 * 2 ** 20) });
    expect([code, stderr]).toEqual([2, expect.stringContaining("10 MB")]);
  });

  it("show a resume as JSON or as text", async () => {
    const [{ name, positions }] = jsonLines((await sincerely(["resume", resume, "--json"])).stdout);
    expect(name).toBe(expected.name);
    expect((await sincerely(["resume", resume])).stdout).toContain(`  - ${positions[0].achievements[0]}`);
  });

  it("measure a sample without quoting it, whatever model is set", async () => {
    const input = "I like quetzals. They are green. I saw two. It was fun.";
    const env = { SINCERELY_MODEL: "any", OPENAI_BASE_URL: "not even an address" };
    const { code, stdout } = await sincerely(["style", "-", "--json"], { input, env });
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { words: 12, summary: { avgSentenceLen: "short" } }]);
    expect(stdout).not.toContain("quetzal");
  });
});
