import { expect, test } from "vitest";
import { NEUTRAL_STYLE } from "./summary";
import { effectiveStyle } from "./view";

test("overrides lie over what was learned, and that over the neutral style", () => {
  const learned = { ...NEUTRAL_STYLE, formality: 0.9, warmth: 0.1 };
  expect(effectiveStyle(null, {})).toBeNull();
  expect(effectiveStyle(null, { hedging: 0 })).toEqual({ ...NEUTRAL_STYLE, hedging: 0 });
  expect(effectiveStyle(learned, { formality: 0.2 })).toEqual({ ...learned, formality: 0.2 });
});
