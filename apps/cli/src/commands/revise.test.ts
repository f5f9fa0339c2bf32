import { applyPatches, countWords } from "@sincerely/prose";
import { expect, it } from "vitest";
import { caseFile, inProcess, jsonLines } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const revise = (input, ...args) => inProcess(["revise", "-", ...files, ...args], { input });

const LETTER = `Dear Dana Whitlock,

I am applying for the Data Analyst, Platform Insights role at Nimbrel Logistics.

At Harrowgate Freight, I found $1.2M in duplicate carrier invoices. I work in SQL, Excel and Power Query.

Good work is its own reward, as people often say. I would welcome the chance to talk.

Sincerely,
Marisol Quiñones`;

it("restores a figure, prints only the letter, and explains on standard error", async () => {
  const { code, stdout, stderr } = await revise(LETTER.replace("$1.2M", "$4M"));
  expect([code, stdout.trim()]).toEqual([0, LETTER]);
  expect(stderr).toContain("Your facts say $1.2M.");
});

it("gives patches that turn the letter into the revised text", async () => {
  const [result] = jsonLines((await revise(LETTER, "--ask", "drop the part about Excel", "--json")).stdout);
  expect(result).toMatchObject({
    file: "-",
    text: LETTER.replace(", Excel", ""),
    problems: [],
    stats: { status: "passed" },
  });
  expect(applyPatches(LETTER, result.patches)).toBe(result.text);
});

it("fits a limit by cutting what says least", async () => {
  const { stdout } = await revise(LETTER, "--limit", `${countWords(LETTER) - 5}w`);
  expect(stdout.trim()).toBe(LETTER.replace("Good work is its own reward, as people often say. ", ""));
});

it("leaves the letter whole when no cut can meet the limit", async () => {
  const { stdout, stderr } = await revise(LETTER, "--limit", "10w");
  expect([stdout.trim(), stderr]).toEqual([LETTER, expect.stringContaining("could not bring it within 10 words")]);
});

it("mends what it can in a sentence, and reports the rest", async () => {
  const stock = "I am leveraging my skills to be a valuable asset.";
  const [result] = jsonLines(
    (await revise(`I found **$4M** in duplicate carrier invoices. ${stock}`, "--json")).stdout,
  );
  expect(result.text).toBe("I found $1.2M in duplicate carrier invoices. I am using my skills to be a valuable asset.");
  expect(result.problems).toMatchObject([{ quote: "valuable asset" }]);
});

it("says when a request needs a model", async () => {
  const { code, stderr } = await revise(LETTER, "--ask", "turn it into a sonnet");
  expect([code, stderr]).toEqual([2, expect.stringContaining("needs a model")]);
});
