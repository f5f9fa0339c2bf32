import { parseJob, parseResume } from "@sincerely/documents";
import { expect, it } from "vitest";
import { reviseText } from "../drafting/revise-text";

const request = {
  kind: "cover-letter",
  resume: parseResume("Ana Silva\n\nEXPERIENCE\nBaker, Millbrook Bakery, 2018 - 2022\n- Cut flour waste by 12%"),
  job: parseJob("Head Baker\nOrchard Loaf is hiring a Head Baker."),
};
const FAULTY = "I cut the bakery's flour waste by [amount].";

async function reasonFor(text, reply, ask) {
  const writer = {
    usesModel: true,
    patch: async () => ({ action: "replace", text: reply }),
    judge: async () => ({ accepted: true }),
  };
  return (await reviseText(writer, request, text, { ask, errorsOnly: true })).stats.outcomes[0].reason;
}

it.each([
  "The following passage presents a problem related to the job seeker.",
  "Revised sentence: I cut flour waste by 12%.",
  "The weather is lovely at this time of year.",
])("drops the patch %j, even when the model approves of it", async (reply) => {
  expect(await reasonFor(FAULTY, reply)).toBe("off-topic");
});

it("keeps an honest rewording", async () => {
  expect(await reasonFor(FAULTY, "At Millbrook Bakery, I reduced wasted flour by 12%.")).toBe("valid");
});

it("lets an ask change every word, but not into talk of the task", async () => {
  const [text, ask] = ["Thank you for reading this long letter.", "end on a question"];
  expect(await reasonFor(text, "Could we talk soon?", ask)).toBe("valid");
  expect(await reasonFor(text, "The passage now ends on a question.", ask)).toBe("off-topic");
});
