import { expect, it } from "vitest";
import { historyForModel } from "./history";

const exchange = (number) => [
  { id: `u${number}`, role: "user", parts: [{ type: "text", text: `Message ${number}` }] },
  {
    id: `a${number}`,
    role: "assistant",
    parts: [
      { type: "tool-saveFact", toolCallId: `c${number}`, state: "output-available", input: {}, output: { ok: true } },
    ],
  },
];
const chat = [...Array.from({ length: 30 }, (_, number) => exchange(number)).flat(), exchange(30)[0]];

it.each([0, 40, 90, 300, Number.POSITIVE_INFINITY])(
  "trims to %d tokens without parting a call from its result",
  async (tokens) => {
    const roles = (await historyForModel(chat, { tokens, withTools: true })).map(({ role }) => role).join(" ");
    expect(roles).toMatch(/^(user assistant tool ){0,9}user$/);
  },
);

it("leaves calls out for a model that cannot make them", async () => {
  expect(JSON.stringify(await historyForModel(chat, { tokens: 500, withTools: false }))).not.toContain("tool");
});
