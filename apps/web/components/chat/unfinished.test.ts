import { expect, it } from "vitest";
import { findUnfinished } from "./unfinished";

const asked = { id: "m1", role: "user", parts: [{ type: "text", text: "Another version" }] };
const reply = (...outputs) => ({
  id: "r1",
  role: "assistant",
  parts: outputs.map((output) => ({ type: `tool-${output.kind}`, state: "output-available", output })),
});
const failed = (code) => ({ kind: "generateCoverLetter", ok: false, code });
const request = { id: "m1", text: "Another version" };

it("offers the same message after a model's failure, or no reply", () => {
  expect(findUnfinished([asked, reply(failed("model-key"))])).toEqual({ why: "model-failed", request });
  expect(findUnfinished([asked])).toEqual({ why: "no-reply", request });
});

it("asks for the letter when the post was saved", () => {
  const messages = [asked, reply({ kind: "saveJob", ok: true }, failed("model-cut"))];
  expect(findUnfinished(messages)?.request).toEqual({ text: "Write a cover letter" });
});

it("offers nothing when another writer would not help, or a later try worked", () => {
  expect(findUnfinished([asked, reply(failed("no-resume"))])).toBeNull();
  expect(findUnfinished([asked, reply(failed("model-key")), reply({ kind: "reviseDraft", ok: true })])).toBeNull();
});
