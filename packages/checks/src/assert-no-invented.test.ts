import { expect, it } from "vitest";
import { assertNoInvented, InventedClaimError } from "./assert-no-invented";
import { contextWith } from "./testing/context";

it("throws the fact errors, with no user text in the message", () => {
  expect(() => assertNoInvented("I lead a team of 61 pickers. [Date]", contextWith())).toThrow(
    expect.objectContaining({
      name: InventedClaimError.name,
      message: expect.not.stringContaining("61"),
      problems: [expect.objectContaining({ rule: "changed-figure", quote: "61" })],
    }),
  );
});

it("lets a warning through", () => {
  expect(() => assertNoInvented("I rescued a driver from a flooded road.", contextWith())).not.toThrow();
});
