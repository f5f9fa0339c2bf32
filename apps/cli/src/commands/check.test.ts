import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { caseFile, inProcess, jsonLines, temporaryFolder } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const check = (input, ...args) => inProcess(["check", "-", ...files, ...args], { input });

const TRUE = "I found $1.2M in duplicate carrier invoices.";
const UNTRUE = "I found $4M in duplicate carrier invoices.";

it("passes a true letter", async () => {
  expect(await check(TRUE)).toMatchObject({ code: 0, stdout: "No problems found.\n" });
});

it("exits 1 on an error, and places it in the text with \\n line ends", async () => {
  const { code, stdout } = await check(`\r\nDear Dana Whitlock,\r\n\r\n${UNTRUE}`, "--json");
  const start = `\nDear Dana Whitlock,\n\n${UNTRUE}`.indexOf("$4M");
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([{ file: "-", problems: [{ category: "fact", start, quote: "$4M" }] }]);
});

it("exits 0 on a story that is only not found", async () => {
  const { code, stdout } = await check(
    "When a flood closed the depot, I drove through the night to rescue the archive.",
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining("Is this true?")]);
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
