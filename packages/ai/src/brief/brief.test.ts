import { composer } from "@sincerely/composer";
import { NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { languageOf } from "@sincerely/proofread";
import { expect, it } from "vitest";
import { buildBrief } from "./brief";

const resume = parseResume(
  "Ada Brennock\nDenver, CO\n\nExperience\n\nSupervisor, Norvale Supply (2021 - Present)\n- Organized the night shift for 16 pickers",
);
const spellsBritish = {
  descriptors: NEUTRAL_STYLE,
  habits: { ...NO_HABITS, spelling: "uk" },
  overrides: {},
  confidence: 1,
};

it.each([
  ["the resume", {}, "us", "organized"],
  ["the user's own spelling", { style: spellsBritish }, "uk", "organised"],
  ["the setting", { dialect: "uk" }, "uk", "organised"],
  ["the setting, over their spelling", { style: spellsBritish, dialect: "us" }, "us", "organized"],
])("writes and proofreads in the dialect of %s", async (_, given, dialect, word) => {
  const request = { kind: "cover-letter", resume, job: parseJob("Shift Manager\nHalden Freight"), ...given };
  expect(languageOf(request).dialect).toBe(dialect);
  expect((await composer.write(buildBrief(request))).text).toContain(word);
});
