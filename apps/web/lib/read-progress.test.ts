import { UserError } from "@sincerely/core";
import { expect, it } from "vitest";
import { progressResponse } from "./progress-response";
import { readProgress } from "./read-progress";

const inPieces = (...pieces: string[]) => new Response(new Blob(pieces).stream());

it("reports progress in order, then gives the result", async () => {
  const seen: number[] = [];
  const response = progressResponse<number>(async (report) => {
    [1, 2].forEach(report);
    return "two\nlines";
  });
  expect(await readProgress(response, (step: number) => seen.push(step))).toBe("two\nlines");
  expect(seen).toEqual([1, 2]);
});

it("throws the server's error in its own words", async () => {
  const response = progressResponse(() => Promise.reject(new UserError("needs-model", "That needs a model.")));
  await expect(readProgress(response, () => {})).rejects.toThrow("That needs a model.");
});

it("says so when the answer breaks off", async () => {
  await expect(readProgress(inPieces('{"progress":1}\n', '{"resu'), () => {})).rejects.toThrow("cut off");
});
