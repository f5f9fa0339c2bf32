import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { expect, it } from "vitest";
import { caseFile, inProcess, temporaryFolder } from "../testing/command-line";

const style = async (input, ...args) =>
  JSON.parse((await inProcess(["style", "-", "--json", ...args], { input })).stdout);

it.each([
  ["See you on Monday.", /too short/],
  ["Ich arbeite seit vielen Jahren in der Pflege und bewerbe mich gern. ".repeat(5), /English/],
])("measures what the app would refuse, with a warning", async (text, warning) => {
  expect(await style(text)).toMatchObject({ habits: { commas: 0 }, warning: expect.stringMatching(warning) });
});

it("measures only the changes with --edited-from", async () => {
  const draft = join(temporaryFolder(), "draft.txt");
  writeFileSync(draft, FORMAL_SAMPLE);
  const edited = FORMAL_SAMPLE.replace("of it.", "of it. Can't wait to hear back!");
  expect(await style(edited, "--edited-from", draft)).toMatchObject({ words: 5, habits: { contractions: 1 } });
});

it("gives a line whose habits a draft follows", async () => {
  const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
  const line = await style(CASUAL_SAMPLE);
  expect(line).not.toHaveProperty("warning");
  for (const given of [line, { ...line.summary, habits: line.habits }]) {
    const { stdout } = await inProcess(["draft", ...files, "--style", "-"], { input: JSON.stringify(given) });
    expect(stdout).toContain("Cheers,");
  }
});
