import { fileURLToPath } from "node:url";
import { createTestDatabase } from "@sincerely/db/testing";
import { expect, test } from "vitest";
import { play } from "./learning";

const { db } = await createTestDatabase();

test.each(["pastry-chef", "registered-nurse"])(
  "the fifth letter of the %s is nearly done",
  { timeout: 60_000 },
  async (name) => {
    const letters = await play(db, fileURLToPath(new URL(`../labelled/learners/${name}`, import.meta.url)), "wording");
    expect(letters[0].changed).toBeGreaterThan(100);
    expect(letters[4].changed).toBeLessThanOrEqual(letters[0].changed / 5);
    expect(letters.flatMap(({ errors, leaks }) => [...errors, ...leaks])).toEqual([]);
  },
);
