import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { askTwice } from "./read-password";

function type(keys: string) {
  const [keyboard, screen] = [new PassThrough(), new PassThrough()];
  const password = askTwice(keyboard, screen);
  keyboard.write(keys);
  return { password, shown: () => String(screen.read()) };
}

it("asks twice and shows nothing of what is typed", async () => {
  const { password, shown } = type("open sesamx\x7fe\ropen sesame\r");
  expect(await password).toBe("open sesame");
  expect(shown()).toBe("New password (or Enter to have one made): \nOnce more: \n");
});

it("takes Enter for no password", async () => {
  expect(await type("\r").password).toBe("");
});

it.each([
  ["two that differ", "open sesame\ropen barley\r", /differ/],
  ["Ctrl-C", "open\x03", /Nothing was changed/],
])("refuses after %s", (_what, keys, message) => expect(type(keys).password).rejects.toThrow(message));
