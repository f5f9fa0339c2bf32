import { scriptedModel } from "@sincerely/models/testing";
import { expect, it } from "vitest";
import { rereadJob } from "./reread-job";

const job = {
  role: "Stock Clerk",
  company: null,
  text: "Stock Clerk\nOur client, Shelfwise Foods, is hiring in Leeds.",
  doubtful: ["company"],
  candidates: { company: ["Leeds", "shelfwise.io"] },
};
const reread = (company) => rereadJob(scriptedModel(JSON.stringify({ role: "Leeds", company })), job);

it.each(["Shelfwise Foods", "shelfwise.io"])("takes %s, and leaves the sure role alone", async (company) => {
  expect(await reread(company)).toEqual({ company });
});

it.each(["Shelfwise Foods Ltd", "Shelf", "Our client", "Stock Clerk", "Clerk Our", null])(
  "does not take %s",
  async (company) => expect(await reread(company)).toEqual({}),
);

it("asks nothing about a sure job, and survives a failure", async () => {
  const model = scriptedModel(new Error("Down."));
  expect(await rereadJob(model, { ...job, company: "Shelfwise", doubtful: [] })).toEqual({});
  expect(model.calls).toHaveLength(0);
  expect(await rereadJob(model, job)).toEqual({});
});
