import { expect, it } from "vitest";
import { shorten } from "./shorten";

const cut = (text: string) => shorten({ shape: "action", text }, 6).map((clause) => clause.text);

it("cuts where both halves stand alone", () => {
  expect(cut("cut the wait for repairs by stocking spare parts")).toEqual([
    "cut the wait for repairs",
    "I did this by stocking spare parts",
  ]);
  expect(cut("rewrote the checkout page, raising sales by 9%")).toEqual([
    "rewrote the checkout page",
    "that raised sales by 9%",
  ]);
});

it.each(["reduced the cost of each delivery by 12%", "help the team plan launches and write the manuals"])(
  "keeps %j whole",
  (text) => expect(cut(text)).toEqual([text]),
);
