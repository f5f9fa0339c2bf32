import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseJob, parseResume } from "@sincerely/documents";
import { says, startOpenAiServer } from "@sincerely/models/testing";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, inProcess } from "../testing/command-line";
import { createSandbox } from "../testing/launch";
import { describe as describeJob } from "./job";
import { describe as describeResume } from "./resume";

const POST = "Job title: Data Analyst\n\nOur client is hiring.\n\nRequirements\n- SQL, as used with Outreach Cloud";

it("lists a resume's doubts", () => {
  const resume = parseResume("Ana Lee\n\nExperience\nCook, Olive Cafe, 2020 - 2023\n- Ran the grill");
  const positions = [{ ...resume.positions[0], title: "Cook", employer: null, doubtful: ["title", "employer"] }];
  expect(describeResume({ ...resume, doubtful: [], positions })).toContain(
    'Not sure of\n  - The title of position 1: "Cook"\n  - The employer of position 1: none found',
  );
});

it("lists a job's doubts with their candidates", () => {
  const job = { ...parseJob(POST), company: null, candidates: { company: ["Leeds", "Alder"] } };
  expect(describeJob({ ...job, doubtful: ["company"] })).toContain('Not sure of\n  - The company: "Leeds" or "Alder"');
  expect(describeJob({ ...job, doubtful: [] })).not.toContain("Not sure of");
});

it("has the model read a missing company before it drafts", async () => {
  const sandbox = createSandbox();
  onTestFinished(sandbox.end);
  const post = join(sandbox.folder(), "post.txt");
  writeFileSync(post, POST);
  const reading = says(JSON.stringify({ role: "Data Analyst", company: "Outreach Cloud" }));
  const server = await startOpenAiServer((response, body) => (body.stream ? says("Hello.") : reading)(response, body));
  onTestFinished(server.close);
  const env = { SINCERELY_MODEL: server.config.id, OPENAI_BASE_URL: server.config.baseUrl };
  await inProcess(["draft", "--resume", caseFile("data-analyst/resume.txt"), "--job", post], { env });
  const writing = server.requests.find(({ body }) => body.stream);
  expect(JSON.stringify(writing.body)).toContain("Employer: Outreach Cloud");
});
