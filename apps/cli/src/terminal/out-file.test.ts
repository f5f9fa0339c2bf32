import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readDocumentText } from "@sincerely/documents/files";
import { expect, it } from "vitest";
import { caseFile, inProcess, temporaryFolder } from "../testing/command-line";

const files = ["--resume", caseFile("data-analyst/resume.txt"), "--job", caseFile("data-analyst/job.txt")];
const letters = (text: string) => text.replace(/\P{L}/gu, "");

it.each(["letter.pdf", "letter.DOCX"])("saves the draft that it prints as %s", async (name) => {
  const path = join(temporaryFolder(), name);
  const { code, stdout } = await inProcess(["draft", ...files, "--json", "--out", path, "--paper", "letter"]);
  expect(code).toBe(0);
  const saved = await readDocumentText(new Uint8Array(readFileSync(path)));
  expect(letters(saved)).toContain(letters(JSON.parse(stdout).text));
});

it.each([
  [["--out", "letter.odt"], ".pdf or a .docx"],
  [["--out", "letter.pdf", "--paper", "a3"], "a4 or letter"],
  [["--paper", "a4"], "goes with --out"],
  [["--resume", "cv.pdf", "--out", "./cv.pdf"], "would overwrite"],
])("refuses %j before it writes", async (args, complaint) => {
  const result = await inProcess(["draft", ...files, ...args]);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(complaint) });
});

it("still prints the draft when the file cannot be written", async () => {
  expect(await inProcess(["draft", ...files, "--out", join(temporaryFolder(), "absent", "letter.pdf")])).toEqual({
    code: 2,
    stdout: expect.stringContaining("Dear"),
    stderr: expect.stringContaining("folder does not exist"),
  });
});
