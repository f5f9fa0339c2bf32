import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { IsOwner } from "./owner";
import { CheckingAdvice, MatchingAdvice } from "./reader-advice";

it.each([CheckingAdvice, MatchingAdvice])("links the owner to Settings, and sends others to the owner", (advice) => {
  const shownTo = (value) => renderToStaticMarkup(createElement(IsOwner, { value }, createElement(advice)));
  expect(shownTo(true)).toContain('href="/settings#local-models"');
  expect(shownTo(false)).toMatch(/^The owner of this install can add the reading models[^<]*$/);
});
