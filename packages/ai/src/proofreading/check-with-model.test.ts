import { scriptedModel } from "@sincerely/models/testing";
import { expect, it } from "vitest";
import { checkBlockWithModel, PROOFREADING_CALLS } from "./check-with-model";

const BLOCK = "The reports was late in 2021.";
const check = (reply) => checkBlockWithModel(scriptedModel(reply), "analyse", BLOCK);

it("keeps the findings that it can place and that change no fact", async () => {
  const { issues } = await check(
    '- "reports was" => "reports were" | Plural subject.\n2021 => 2022 | Year.\nabsent => gone | No.',
  );
  expect(issues).toMatchObject([{ quote: "reports was", suggestions: ["reports were"], message: "Plural subject." }]);
});

it("takes NONE for clean, and anything unreadable for not checked", async () => {
  expect((await check("NONE")).issues).toEqual([]);
  await expect(check("What a lovely paragraph.")).rejects.toMatchObject({ code: "model-unreadable" });
});

it("verifies on at most 40% of the analysis's instructions and output", () => {
  const { analyse, verify } = PROOFREADING_CALLS;
  expect(verify.system.length / analyse.system.length).toBeLessThanOrEqual(0.4);
  expect(verify.maxOutputTokens / analyse.maxOutputTokens).toBeLessThanOrEqual(0.4);
});
