import { expect, it } from "vitest";
import { toNameCase } from "./person-name";

it.each([
  ["MARISOL QUIÑONES", "Marisol Quiñones"],
  ["ANN McDONALD", "Ann McDonald"],
  ["SEÁN O’BRIEN III", "Seán O’Brien III"],
  ["J.R. VAN DER BERG", "J.R. van der Berg"],
  ["VAN NGUYEN", "Van Nguyen"],
  ["Marie DUPONT", "Marie Dupont"],
  ["TJ DeShawn", "TJ DeShawn"],
])("signs %s as %s", (written, signed) => {
  expect(toNameCase(written)).toBe(signed);
});
