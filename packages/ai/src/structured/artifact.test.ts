import { expect, test } from "vitest";
import { z } from "zod";
import { assertArtifact, defineArtifact, InvalidArtifactError } from "./artifact";

const counter = defineArtifact("counter", 2, z.strictObject({ count: z.number() }));

test("gives a valid value back", () => expect(assertArtifact(counter, { count: 1 })).toEqual({ count: 1 }));

test("names the artifact and the fault, and quotes nothing of the value", () => {
  expect(() => assertArtifact(counter, { count: "private", secret: 1 })).toThrow(
    new InvalidArtifactError(
      "Not a valid counter (version 2): invalid_type at count; unrecognized_keys at the top level.",
    ),
  );
});
