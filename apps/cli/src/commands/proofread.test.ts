import { expect, it } from "vitest";
import { caseFile, inProcess, jsonLines } from "../testing/command-line";

const proofread = (input, ...args) => inProcess(["proofread", "-", ...args], { input });

it("gives the problems of the text as given, and the text corrected", async () => {
  const { code, stdout } = await proofread("She is a hnoest worker at Nimbral.", "--fix", "--json");
  const problems = [{ category: "language", start: 9, quote: "hnoest" }];
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ problems, text: "She is an honest worker at Nimbral." }]]);
});

it("lists every change on standard error, also one that another exposed", async () => {
  const { stderr } = await proofread("She is a hnoest worker. I recieve calls.", "--fix");
  expect(stderr).toContain("Changed “hnoest” to “honest”.\nChanged “recieve” to “receive”.\nChanged “a” to “an”.");
});

it("takes the spelling from the resume, unless told another", async () => {
  const resume = ["--resume", caseFile("ward-nurse/resume.txt"), "--fix"];
  expect((await proofread("I like the colour.", ...resume)).stdout).toBe("I like the colour.\n");
  expect((await proofread("I like the colour.", ...resume, "--dialect", "us")).stdout).toBe("I like the color.\n");
});

it("leaves another language alone, with a note", async () => {
  expect((await proofread("Ich freue mich sehr auf Ihre Antwort und das Gespräch.")).stdout).toContain(
    "not in English",
  );
});

it("refuses a dialect that it does not know", async () => {
  expect(await proofread("Hello.", "--dialect", "nz")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("us, uk, ca, au"),
  });
});
