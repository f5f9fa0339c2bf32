import { failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { test as base, expect, expectAccessible } from "./fixtures";
import { serveWithModel } from "./model-server";
import { button, expectSaved, letterOn, messageBox, typeAtEnd } from "./workspace-steps";

const FACT = "Led a team of 12 support agents";
const TRUE = "At Fernbrook Grocers I led a team of 12 support agents.";
const DOUBTED = "hired each of them";
const UNTRUE = `I ${DOUBTED} myself.`;

/** What a capable judge says of the sentences that go with every hearing. */
const CONTROLS = ["supported", "unsupported", "unsupported", "supported"];

const heardIn = ({ messages }): string[] =>
  [...messages.at(-1).content.matchAll(/^S\d+: (.*)$/gm)].map(([, text]) => text);

function judges(response, body) {
  const controls = CONTROLS.map((verdict, index) => ({ id: `C${index + 1}`, verdict, quotes: ["Baker"] }));
  const verdicts = heardIn(body).map((sentence, index) => ({
    id: `S${index + 1}`,
    quotes: [FACT],
    ...(sentence === UNTRUE
      ? { verdict: "unsupported", words: [DOUBTED] }
      : { verdict: sentence === TRUE ? "supported" : "no-claim" }),
  }));
  says([...controls, ...verdicts].map((entry) => JSON.stringify(entry)).join("\n"))(response, body);
}

let model: Awaited<ReturnType<typeof startOpenAiServer>>;
let app: Awaited<ReturnType<typeof serveWithModel>>;

// The address is also asked for by `beforeAll`, when there is no server yet.
const test = base.extend({ baseURL: async ({ browser: _browser }, use) => use(app?.url) });

test.beforeAll(async () => {
  model = await startOpenAiServer(says(`Dear Priya Raman,\n\n${TRUE}\n\nSincerely,\nMaya Lindqvist`));
  app = await serveWithModel(model.config, 32_000);
});
test.afterAll(() => Promise.all([app.stop(), model.close()]));

test("a doubt arrives while the user types on, and a failed reading is said to have failed", async ({ page }) => {
  const checks = page.getByRole("region", { name: "Checks" });
  const doubt = page.locator(".cm-problem-fact");
  model.judging.act = judges;
  await page.goto("/");
  await button(page, "Try a sample").click();
  await expect(messageBox(page)).toHaveValue(/Larkspur Energy/);
  await button(page, "Send").click();
  await expect(checks).toContainText("The connected model read each claim");

  model.judging.act = failsWith(400);
  await letterOn(page).fill(`${TRUE} ${UNTRUE}`);
  await expect(checks).toContainText("could not be checked");
  await expect(checks).not.toContainText("read each claim");

  const held = new Promise<Parameters<typeof judges>>((resolve) => {
    model.judging.act = (...call) => resolve(call);
  });
  await button(page, "Read again").click();
  const [response, body] = await held;
  expect(heardIn(body)).toEqual([UNTRUE]);
  await expect(checks).toContainText("Reading for meaning");
  await letterOn(page).press("ControlOrMeta+Home");
  await page.keyboard.type("Good morning. ");
  await expectSaved(page);
  await typeAtEnd(page, " Thank you.");
  model.judging.act = judges;
  judges(response, body);

  await expect(doubt).toHaveText(DOUBTED);
  await expect(doubt).toHaveCSS("text-decoration-style", "dashed");
  await expect(letterOn(page)).toHaveText(`Good morning. ${TRUE} ${UNTRUE} Thank you.`);
  const card = checks.getByRole("listitem").filter({ has: page.getByRole("img", { name: "Question" }) });
  await expect(card).toContainText(`Closest fact: ${FACT}`);
  await expectAccessible(page);
  await card.getByRole("button", { name: "Remove the sentence" }).click();
  await expect(letterOn(page)).toHaveText(`Good morning. ${TRUE} Thank you.`);
});
