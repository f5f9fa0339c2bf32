import { caseFile } from "@sincerely/ai/testing";
import { afterAll, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const { user, application } = await userWithLetter(server);
await say(user, caseFile("backend-engineer", "job.txt"));
const path = `/api/applications/${application.id}`;

const change = async (json) => (await user.patch(path, json)).json();
async function companies(query) {
  const { applications } = await (await user.get(`/api/applications?${new URLSearchParams(query)}`)).json();
  return applications.map(({ company }) => company);
}

it("searches names and posts for every word, taken literally", async () => {
  expect(await companies({})).toEqual(["Tessary Pay", "Nimbrel Logistics"]);
  expect(await companies({ search: "analyst NIMBREL" })).toEqual(["Nimbrel Logistics"]);
  expect(await companies({ search: "kafka" })).toEqual(["Tessary Pay"]);
  expect(await companies({ search: "n_mbrel' --\0" })).toEqual([]);
});

it("dates an application when it is marked as sent, and filters by status", async () => {
  expect(await change({ status: "sent", deadline: "2027-01-29" })).toMatchObject({
    deadline: "2027-01-29",
    sentOn: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  });
  expect(await companies({ status: "sent" })).toEqual(["Nimbrel Logistics"]);
  expect(await change({ deadline: null })).toMatchObject({ status: "sent", deadline: null });
});

it.each([{ deadline: "2027-02-30" }, { sentOn: "0000-01-01" }, { status: "hired" }, { userId: "x" }])(
  "refuses %j",
  async (json) => expect((await user.patch(path, json)).status).toBe(400),
);

it("shows which fact meets a requirement, and counts one that the user adds", async () => {
  async function factsFor(words) {
    const { requirements, facts } = await (await user.get(path)).json();
    const { factIds } = requirements.find(({ requirement }) => requirement.includes(words));
    return facts.filter(({ id }) => factIds.includes(id)).map(({ text }) => text);
  }
  expect((await factsFor("SQL")).join()).toContain("SQL");
  expect(await factsFor("Kubernetes")).toEqual([]);

  const text = "I have experience running jobs on Kubernetes.";
  await user.post("/api/notes", { text });
  expect(await factsFor("Kubernetes")).toEqual([text]);
});
