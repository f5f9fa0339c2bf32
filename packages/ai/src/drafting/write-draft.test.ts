import { compose, composer } from "@sincerely/composer";
import { parseJob, parseResume } from "@sincerely/documents";
import { expect, it } from "vitest";
import { buildBrief } from "../brief/brief";
import { writeDraft } from "./write-draft";

const resume = parseResume(`Greg Lind

Experience
Eighth Grade Mathematics Teacher, Hocking Bend Middle School (2011 - 2015)
- Taught algebra to 120 students a year
- Started the school's mathematics team

Education
M.Ed., Wright State University, 2016`);
const job = parseJob(
  "Mathematics Teacher\nCompany: Stillwater Academy\n\nRequirements\n- A master's degree\n- Algebra",
);

it("leaves a true sentence of the built-in writer's alone when a position was misread", async () => {
  const [taught] = resume.positions;
  const misread = { ...taught, title: "Team Lead", employer: "Mathematics Teacher", achievements: [] };
  const request = { kind: "cover-letter", resume: { ...resume, positions: [misread, taught] }, job };
  const draft = await writeDraft(composer, request, { proofread: false });
  expect(draft.text).toBe(compose(buildBrief(request)).text);
  expect(draft.problems).toEqual([]);
});

it("takes the full stop of an abbreviation for no sentence's end", async () => {
  const draft = await writeDraft(composer, { kind: "cover-letter", resume, job });
  expect(draft.text).toContain("M.Ed. from Wright State");
  expect(draft.status).toContainEqual(expect.objectContaining({ id: "grammar", state: "checked" }));
});
