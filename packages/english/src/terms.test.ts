import { expect, it } from "vitest";
import { termsOf } from "./terms";

it.each([
  ["organised the colour programme", "organizing a color program"],
  ["paediatric centre licence", "pediatric center license"],
  ["led teams and wrote APIs", "lead a team, write an API"],
  ["the café’s Postgres", "cafe PostgreSQL"],
])("gives %s the terms of %s", (a, b) => expect(termsOf(a)).toEqual(termsOf(b)));

it("keeps short names and drops function words and figures", () => {
  expect(termsOf("We go to 12 with Go, C++, C# and IT")).toEqual(["go", "c++", "c#", "it"]);
});
