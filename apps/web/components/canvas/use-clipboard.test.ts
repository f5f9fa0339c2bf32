import { expect, it } from "vitest";
import { cleanText } from "./use-clipboard";

it("copies what the eye sees, and keeps paragraphs and bullets", () => {
  const typed = "\nDear Zoë,  \n\n\n\nI use\u00A0Py\u200Bthon:\n- daily\t\n\n";
  expect(cleanText(typed)).toBe("Dear Zoë,\n\nI use Python:\n- daily");
});
