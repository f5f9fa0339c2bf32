import { caseFile, typedOver } from "@sincerely/ai/testing";
import { dumpTables } from "@sincerely/db/testing";
import { afterAll, describe, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { say, userWithLetter } from "@/lib/testing/first-letter";
import { CUT_LINE, OWN, postOf, reword } from "@/lib/testing/own-words";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const json = async (response) => (await response).json();
const wordingsOf = async (user) => (await json(user.get("/api/wordings"))).wordings;
const textsOf = async (user) => (await wordingsOf(user)).map(({ text }) => text);
const learningOf = (user) => json(user.get("/api/user/learning"));

async function approveReworded(user, { id, revision, text: written }, approval = {}) {
  const text = reword(written);
  await user.put(`/api/drafts/${id}`, typedOver({ revision }, text));
  return json(user.post(`/api/drafts/${id}/approve`, approval));
}

async function applyTo(user, company) {
  await say(user, postOf(caseFile("data-analyst", "job.txt"), company, "Omar Reyes"));
  const { applications } = await json(user.get(`/api/applications?search=${company}`));
  return json(user.get(`/api/applications/${applications[0].id}`));
}

it("keeps only what is ticked, and takes it back with the approval", async () => {
  const { user, draft } = await userWithLetter(server);
  const path = `/api/drafts/${draft.id}/wordings`;
  expect(await json(user.get(path))).toEqual({ offers: [], stopped: [] });
  expect(await approveReworded(user, draft)).toMatchObject({ ok: true, keptWordings: 0 });
  expect(await wordingsOf(user)).toEqual([]);

  const { offers } = await json(user.get(path));
  expect(offers.map(({ text }) => text)).toEqual([
    "Hello {firstName},",
    OWN.fact,
    OWN.newFact,
    OWN.close,
    "All the best,\n{myName}",
  ]);
  const ids = offers.map(({ id }) => id);
  await user.put(path, { ids });
  const unticked = await json(user.put(path, { ids: ids.slice(0, -1) }));
  expect(unticked.offers.map(({ isKept }) => isKept)).toEqual([true, true, true, true, false]);
  expect(await textsOf(user)).not.toContain("All the best,\n{myName}");
  expect((await user.put(path, { ids: ["unknown"] })).status).toBe(409);
  expect(await wordingsOf(user)).toHaveLength(4);

  await user.post("/api/user/writing-style/undo", { approval: { draftId: draft.id, taught: true } });
  expect(await wordingsOf(user)).toEqual([]);
  expect(await (await user.get("/api/profile")).text()).not.toContain("chess");
});

it("keeps by the setting, unless the request says not to", async () => {
  const { user, draft } = await userWithLetter(server);
  await user.patch("/api/user/preferences", { keepWording: true });
  expect(await approveReworded(user, draft, { keepWording: false })).toMatchObject({ keptWordings: 0 });
  expect(await json(user.post(`/api/drafts/${draft.id}/approve`))).toMatchObject({ keptWordings: 0 });
  const [next] = (await applyTo(user, "Oakfield")).drafts;
  expect((await approveReworded(user, next)).keptWordings).toBeGreaterThan(0);
});

describe("a user with two approved letters", async () => {
  const source = await userWithLetter(server);
  await approveReworded(source.user, source.draft, { keepWording: true });
  const second = await applyTo(source.user, "Corvid");
  await approveReworded(source.user, second.drafts[0]);
  await source.user.patch("/api/user/preferences", { keepWording: true });
  const file = await json(source.user.get("/api/user/data"));

  async function copy(data = file) {
    const user = await server.signUp();
    expect((await user.post("/api/user/data", data)).status).toBe(200);
    return user;
  }

  it("changed less in the second", async () => {
    const { letters } = await learningOf(source.user);
    expect(letters.map(({ company }) => company)).toEqual(["Nimbrel Logistics", "Corvid"]);
    expect(letters[1].share).toBeLessThan(letters[0].share / 2);
  });

  it("gets the same letter after an import, whose plan says what was added and cut", async () => {
    const user = await copy();
    const { drafts, plan } = await applyTo(user, "Dunlin");
    for (const words of ["Hello Omar,", ...Object.values(OWN)]) expect(drafts[0].text).toContain(words);
    expect(drafts[0].text).not.toContain("data dictionary");
    expect(plan.themes.filter(({ added }) => added)).toMatchObject([{ facts: [{ text: OWN.newFact }] }]);
    expect(plan.spare.filter(({ cut }) => cut)).toMatchObject([{ text: CUT_LINE }]);
    expect(await json(user.get("/api/user/preferences"))).toMatchObject({ keepWording: true });
  });

  it("can undo an imported approval, with the note that it made", async () => {
    const user = await copy();
    const { applications } = await json(user.get("/api/user/data"));
    const approval = { draftId: applications[0].drafts[0].id, taught: false };
    await user.post("/api/user/writing-style/undo", { approval });
    expect(await wordingsOf(user)).toEqual([]);
    expect(await (await user.get("/api/profile")).text()).not.toContain("chess");
    expect((await learningOf(user)).cuts).toEqual([]);
  });

  it("ties an imported wording to a note that was here already, and keeps a wording edited here", async () => {
    const user = await copy({ ...file, wordings: file.wordings.filter(({ part }) => part === "close") });
    const [close] = await wordingsOf(user);
    await user.patch(`/api/wordings/${close.id}`, { text: "Call me." });
    expect(await json(user.post("/api/user/data", file))).toMatchObject({ wordings: { added: 4, kept: 1 } });
    const wordings = await wordingsOf(user);
    expect(wordings.map(({ state }) => state)).toEqual(Array(5).fill("used"));
    expect(wordings.filter(({ part }) => part === "close")).toMatchObject([{ text: "Call me." }]);
  });

  it("does not count one cut twice, though its application is imported twice", async () => {
    const once = { ...file, cuts: file.cuts.filter(({ draftId }) => draftId === source.draft.id) };
    expect(once.cuts).not.toEqual([]);
    const user = await copy(once);
    for (const { id } of (await json(user.get("/api/applications"))).applications)
      await user.delete(`/api/applications/${id}`);
    expect(await json(user.post("/api/user/data", once))).toMatchObject({ cuts: { added: 0 } });
    expect((await learningOf(user)).cuts).toEqual([]);
  });

  it("brings back a cut, and only their own", async () => {
    const user = await copy();
    const { id } = (await learningOf(user)).cuts.find(({ text }) => text === CUT_LINE);
    const others = async () => (await dumpTables(server.db)).cuts.filter(({ userId }) => userId !== user.id);
    const before = await others();
    expect((await user.delete(`/api/user/learning/cuts/${id}`)).status).toBe(204);
    expect(await others()).toEqual(before);
    expect((await applyTo(user, "Dunlin")).drafts[0].text).toContain("data dictionary");
  });

  it("edits and deletes a wording, but not into one that is untrue or cannot be filled in", async () => {
    const user = await copy();
    const { id } = (await wordingsOf(user)).find(({ text }) => text === OWN.fact);
    const refusal = async (text) => (await json(user.patch(`/api/wordings/${id}`, { text }))).error?.code;
    expect(await refusal(OWN.fact.replace("1.2", "4.5"))).toBe("contradicts-fact");
    expect(await refusal("I did it for {boss}.")).toBe("unknown-slot");
    expect(await refusal(" ")).toBe("bad-request");
    expect(await textsOf(user)).toContain(OWN.fact);

    const text = OWN.fact.replace("patiently", "carefully");
    expect(await refusal(text)).toBeUndefined();
    expect(await textsOf(user)).toContain(text);
    expect((await user.delete(`/api/wordings/${id}`)).status).toBe(204);
    expect(await textsOf(user)).not.toContain(text);
  });
});
