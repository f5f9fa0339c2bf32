import { afterAll, expect, it } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { userWithText } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);

const claimsIn = ({ check }) => check.problems.filter(({ category }) => category === "fact");

async function withText(text) {
  const { user, draft } = await userWithText(server, text);
  const path = `/api/drafts/${draft.id}/vouch`;
  return {
    draft,
    vouch: ({ start, end, quote }) => user.post(path, { start, end, quote }),
    takeBack: async (vouch) => (await user.delete(path, vouch)).json(),
    notes: async () => (await (await user.get("/api/profile")).json()).notes.map((note) => note.text),
  };
}

it("clears only the claim that was pointed at, and keeps no fact", async () => {
  const { draft, vouch, notes } = await withText(
    "I led a team of 40 engineers at Google and hold a PhD from Stanford.",
  );
  const [first, ...rest] = claimsIn(draft);
  expect(rest.length).toBeGreaterThan(0);
  const after = await (await vouch(first)).json();
  expect(claimsIn(after).map(({ quote }) => quote)).toEqual(rest.map(({ quote }) => quote));
  expect(after.vouched).toEqual([{ claim: first.claim.text, words: first.quote }]);
  expect(await notes()).toEqual([]);
});

it("keeps a sentence with no other doubt as a fact, until the vouch is taken back", async () => {
  const sentence = "I have trained 417 analysts.";
  const { draft, vouch, takeBack, notes } = await withText(sentence);
  const after = await (await vouch(claimsIn(draft)[0])).json();
  expect([claimsIn(after), await notes()]).toEqual([[], [sentence]]);

  const undone = await takeBack(after.vouched[0]);
  expect([claimsIn(undone), undone.vouched, await notes()]).toEqual([claimsIn(draft), [], []]);
});

it("questions a claim again when it is taken back, though a later vouch kept its sentence as a fact", async () => {
  const sentence = "I know Terraform and Kubernetes.";
  const { draft, vouch, takeBack, notes } = await withText(sentence);
  const [first, second] = claimsIn(draft);
  await vouch(first);
  const { vouched } = await (await vouch(second)).json();
  expect(await notes()).toEqual([sentence]);

  const undone = await takeBack(vouched[0]);
  expect([claimsIn(undone).map(({ quote }) => quote), await notes()]).toEqual([["Terraform"], []]);
  expect(undone.vouched).toEqual([{ claim: second.claim.text, words: "Kubernetes" }]);
});

it("refuses words that are not in question", async () => {
  const { vouch, notes } = await withText("I have trained 417 analysts.");
  expect((await vouch({ start: 0, end: 6, quote: "I have" })).status).toBe(409);
  expect(await notes()).toEqual([]);
});
