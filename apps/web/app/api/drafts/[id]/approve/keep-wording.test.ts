import { caseFile, typedOver } from "@sincerely/ai/testing";
import { dumpTables } from "@sincerely/db/testing";
import { afterAll, expect, test } from "vitest";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";
import { startTestServer } from "@/lib/testing/test-server";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const TELLING = "We were paying some carriers twice, and I got back $1.2M from 9 of them.";
const OWN = "We were paying some carriers twice, and I got back $1.2M.";
const NEW_FACT = "I coach a chess club of 14 children.";
const json = async (response) => (await response).json();
const retold = (text, words) => text.replace(/[^.\n]*\$1\.2M[^.]*\./, () => ` ${words}`);

async function approveAs(user, draft, text, body) {
  expect((await user.put(`/api/drafts/${draft.id}`, typedOver(draft, text))).status).toBe(200);
  return json(user.post(`/api/drafts/${draft.id}/approve`, body));
}

async function letterFor(user, company) {
  await say(user, caseFile("data-analyst", "job.txt").replaceAll("Nimbrel", company));
  const [{ id }] = (await json(user.get("/api/applications"))).applications;
  return (await json(user.get(`/api/applications/${id}`))).drafts[0];
}

const withNewFact = (text) => text.replace(/\n\n(?=[^\n]+\n\n[^\n]+\n[^\n]+$)/, `\n\n${NEW_FACT}\n\n`);

test("nothing is kept unasked", async () => {
  const { user, draft } = await userWithLetter(server);
  expect(await approveAs(user, draft, retold(draft.text, OWN))).toMatchObject({ keptWordings: 0 });
  expect((await json(user.get("/api/wordings"))).wordings).toEqual([]);
  expect((await letterFor(user, "Oakfield")).text).not.toContain(OWN);
});

test("a kept wording and a new fact reach the next letter unquestioned, and the fingerprint holds neither", async () => {
  const { user, draft } = await userWithLetter(server);
  const result = await approveAs(user, draft, withNewFact(retold(draft.text, OWN)), { keepWording: true });
  expect(result.keptWordings).toBe(2);
  expect(JSON.stringify(result)).not.toContain("carriers");
  const next = await letterFor(user, "Oakfield");
  expect(next.text).toContain(OWN);
  expect(next.text).toContain(NEW_FACT);
  expect(next.check.problems.filter(({ category }) => category === "fact")).toEqual([]);
  const tables = await dumpTables(server.db);
  expect(JSON.stringify(tables)).toContain("chess");
  const learned = Object.entries(tables).filter(([name]) => name.startsWith("style_") || name === "cuts");
  expect(learned.length).toBeGreaterThan(1);
  expect(JSON.stringify(learned)).not.toMatch(/carriers|chess/);
});

test("the setting makes it the rule, and undoing the approval brings back what it replaced", async () => {
  const { user, draft } = await userWithLetter(server);
  await user.patch("/api/user/preferences", { keepWording: true });
  await approveAs(user, draft, retold(draft.text, OWN));
  const second = await letterFor(user, "Oakfield");
  await approveAs(user, second, withNewFact(second.text.replace("got back", "clawed back")));
  const states = async () => (await json(user.get("/api/wordings"))).wordings.map(({ state }) => state);
  expect(await states()).toEqual(["replaced", "used", "used"]);

  await user.post("/api/user/writing-style/undo", { approval: { draftId: second.id, taught: true } });
  expect(await states()).toEqual(["used"]);
  expect((await json(user.get("/api/profile"))).notes.map(({ text }) => text)).not.toContain(NEW_FACT);
});

test("a wrong figure is never kept, and one that no fact has waits for a tick", async () => {
  const { user, draft } = await userWithLetter(server);
  await approveAs(user, draft, draft.text.replace("$1.2M", "$2.1M"), { keepWording: true });
  expect((await json(user.get(`/api/drafts/${draft.id}/wordings`))).offers).toEqual([]);

  const second = await letterFor(user, "Oakfield");
  await approveAs(user, second, retold(second.text, TELLING));
  const { offers } = await json(user.get(`/api/drafts/${second.id}/wordings`));
  await user.put(`/api/drafts/${second.id}/wordings`, { ids: offers.map(({ id }) => id) });
  const third = await letterFor(user, "Tessary");
  expect(third.text).toContain(TELLING);
  expect(third.check.problems.filter(({ category }) => category === "fact")).toEqual([]);
});

test("a fact stays out after two letters lose it, however often one is approved", async () => {
  const { user, draft } = await userWithLetter(server);
  await approveAs(user, draft, retold(draft.text, ""));
  await user.post(`/api/drafts/${draft.id}/approve`);
  const second = await letterFor(user, "Oakfield");
  expect(second.text).toContain("$1.2M");
  await approveAs(user, second, retold(second.text, ""));
  expect((await letterFor(user, "Tessary")).text).not.toContain("$1.2M");

  const { cuts, letters } = await json(user.get("/api/user/learning"));
  expect(letters.map(({ company }) => company)).toEqual(["Nimbrel Logistics", "Oakfield Logistics"]);
  expect(letters.every(({ share }) => share > 0 && share < 0.3)).toBe(true);
  await user.delete(`/api/user/learning/cuts/${cuts.find(({ of }) => of === "fact").id}`);
  expect((await letterFor(user, "Veldane")).text).toContain("$1.2M");
});

test("approving again loses neither an edit made in Profile nor what an earlier version left", async () => {
  const { user, application, draft } = await userWithLetter(server);
  await approveAs(user, draft, withNewFact(retold(draft.text, OWN)), { keepWording: true });
  const used = async () => (await json(user.get("/api/wordings"))).wordings.filter(({ state }) => state === "used");
  const naming = await user.patch(`/api/wordings/${(await used())[0].id}`, {
    text: `${OWN} Nimbrel Logistics is next.`,
  });
  expect(await naming.text()).toContain("Write {company} for it");
  const edited = "I won back $1.2M that we had paid twice.";
  await user.patch(`/api/wordings/${(await used())[0].id}`, { text: edited });
  await user.post(`/api/drafts/${draft.id}/approve`, { keepWording: true });
  expect((await used()).map(({ text }) => text)).toEqual([edited, NEW_FACT]);

  await say(user, "Write another version", application.id);
  expect((await json(user.get(`/api/drafts/${draft.id}/versions`))).versions[0].cause).toBe("written");
  await user.post(`/api/drafts/${draft.id}/approve`, { keepWording: true });
  expect((await used()).map(({ text }) => text)).toEqual([edited, NEW_FACT]);
});
