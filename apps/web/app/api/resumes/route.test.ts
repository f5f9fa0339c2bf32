import { updateApplication } from "@sincerely/db";
import { says, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { userWithLetter } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);
const owner = await server.signUp();

const RESUME = "Ana Lee\nana@example.com\n\nExperience\nCook, Olive Cafe, 2020 - 2023\n- Ran the grill";
const json = async (response) => (await response).json();

it("keeps the source through corrections, and replaces it with the resume", async () => {
  const user = await server.signUp();
  const { id, content } = await json(user.post("/api/resumes", RESUME));
  const corrected = await json(user.patch(`/api/resumes/${id}`, { content: { ...content, name: "Ana B. Lee" } }));
  expect(corrected.source).toBe(RESUME);
  expect((await json(user.post(`/api/resumes?replace=${id}`, `${RESUME} daily`))).source).toBe(`${RESUME} daily`);
});

it("carries the source and every mark through the data file", async () => {
  const { user, resume, application } = await userWithLetter(server, "data-analyst");
  const job = { ...application.job, company: null, doubtful: ["company"], candidates: { company: ["Leeds"] } };
  await updateApplication(server.db, user.id, application.id, { job });
  await user.patch(`/api/resumes/${resume.id}`, { content: { ...resume.content, doubtful: ["name"] } });

  const other = await server.signUp();
  await other.post("/api/user/data", await json(user.get("/api/user/data")));
  expect(await json(other.get("/api/user/data"))).toMatchObject({
    resumes: [{ source: resume.source, content: { doubtful: ["name"] } }],
    applications: [{ job }],
  });
});

it("gives the text of a post's file, and says why it cannot", async () => {
  expect(await json(owner.post("/api/post-text", "Cook wanted"))).toEqual({ text: "Cook wanted" });
  expect(await json(owner.post("/api/post-text", ""))).toMatchObject({ error: { code: "empty" } });
});

it("lets the chosen model read a resume's missing name at the import, and at no other time", async () => {
  const model = await startOpenAiServer(says(JSON.stringify({ name: "ana lee", positions: [] })));
  onTestFinished(model.close);
  await owner.put("/api/model", model.config);
  const { id, content } = await json(owner.post("/api/resumes", `${RESUME.slice(8)}\n- Signed each menu as Ana Lee`));
  expect(content.name).toBe("Ana Lee");
  await owner.patch(`/api/resumes/${id}`, { content: { ...content, name: null } });
  await owner.get("/api/profile");
  expect(model.requests).toHaveLength(1);
});
