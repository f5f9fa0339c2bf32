import { resumeSchema } from "@sincerely/core";
import { expect, it } from "vitest";
import { parseResume } from "./parse-resume";

const resume = parseResume("Ada Moss\n\nExperience\nCook, Casa Brava, 2019-2021\n- Made stock");

it("tidies a corrected resume", () => {
  expect(resumeSchema.parse({ ...resume, phone: " ", skills: ["", " Bak\0ing "] })).toEqual({
    ...resume,
    skills: ["Baking"],
  });
});

it.each([
  ["an unknown key", { photo: "x" }],
  ["a date in words", { positions: [{ ...resume.positions[0], start: "last May" }] }],
  ["too much text", { summary: Array(5).fill("a".repeat(90_000)) }],
])("rejects %s", (_, change) => {
  expect(resumeSchema.safeParse({ ...resume, ...change }).success).toBe(false);
});
