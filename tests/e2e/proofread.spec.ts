import type { Page } from "@playwright/test";
import { failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { expect, expectAccessible, test } from "./fixtures";
import { serveWithModel } from "./model-server";
import { button, expectSaved, letterOn, startFromSample, TALL_SCREEN } from "./workspace-steps";

test.use(TALL_SCREEN);

// Harper takes a while to load where the server and the browser share a core.
const LOADED = { timeout: 60_000 };

const checks = (page: Page) => page.getByRole("region", { name: "Checks" });
const underlines = (page: Page) => letterOn(page).locator(".cm-problem-language");
const choice = (page: Page, quote: string, name: string) =>
  checks(page)
    .getByRole("listitem")
    .filter({ has: page.getByText(quote, { exact: true }) })
    .getByRole("button", { name, exact: true });

async function write(page: Page, text: string) {
  await letterOn(page).press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

test("fixing the spelling exposes the grammar, and the other underlines stay in place", async ({ page, baseURL }) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await startFromSample(page);
  await expect(letterOn(page)).toHaveAttribute("spellcheck", "false");
  await write(page, "She is a hnoest worker. I recieve calls.");
  await expect(underlines(page)).toHaveText(["hnoest", "recieve"], LOADED);
  await expectSaved(page);
  await expectAccessible(page);

  await choice(page, "hnoest", "Change to “honest”").press("Enter");
  await expect(underlines(page)).toHaveText(["a", "recieve"]);
  await underlines(page).first().hover();
  await page.locator(".cm-tooltip").getByRole("button", { name: "Change to “an”" }).click();
  await expect(letterOn(page)).toHaveText("She is an honest worker. I recieve calls.");
  await expect(underlines(page)).toHaveText(["recieve"]);

  await choice(page, "recieve", "Ignore").press("Enter");
  await expect(checks(page)).toBeFocused();
  await expect(checks(page)).toContainText(/grammar verified|stopped after two passes/);
  await expect(underlines(page)).toHaveCount(0);
  expect([...origins]).toEqual([baseURL]);
});

test("the dictionary and the spelling are kept, and another language is left alone", async ({ page }) => {
  await startFromSample(page);
  await write(page, "I like the shiftt and its colour.");
  await expect(underlines(page)).toHaveText(["shiftt", "colour"], LOADED);
  await choice(page, "shiftt", "Add to dictionary").press("Enter");
  await expect(underlines(page)).toHaveText(["colour"]);
  await expectSaved(page);

  const draft = page.url();
  await page.goto("/settings");
  await expect(button(page, "Remove shiftt")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Ask for a second reading" })).toBeDisabled();
  await Promise.all([page.waitForResponse("**/preferences"), page.getByLabel("Proofread in").selectOption("uk")]);
  await page.goto(draft);
  await expect(checks(page)).toContainText("Spelling and grammar verified", LOADED);

  await write(page, "Ich freue mich sehr auf Ihre Antwort und das Gespräch.");
  await expect(checks(page)).toContainText("Text that is not in English was not proofread.");
  await expect(underlines(page)).toHaveCount(0);
});

test("a proofreader that cannot load says so, and the ready check still mends a slip", async ({ page, context }) => {
  await context.route("**/*.wasm*", (route) => route.abort());
  await startFromSample(page);
  await write(page, "Dear Priya Raman,\n\nI would like to recieve your reply.\n\nSincerely,\nMaya Lindqvist");
  await expect(checks(page)).toContainText("Could not check", LOADED);
  await button(page, "Get it ready").click();
  await expect(page.getByRole("region", { name: "Revision" })).toContainText("receive", LOADED);

  await context.unrouteAll();
  await button(page, "Check again").click();
  await expect(underlines(page)).toHaveText(["recieve"], LOADED);
});

test.describe("with a model", () => {
  let act = says(
    "Dear Priya Raman,\n\nI look forward to hearing from you at Larkspur Energy.\n\nSincerely,\nMaya Lindqvist",
  );
  let model: Awaited<ReturnType<typeof startOpenAiServer>>;
  let app: Awaited<ReturnType<typeof serveWithModel>>;
  // The address is also asked for by `beforeAll`, when there is no server yet.
  test.use({ baseURL: async ({ browser: _browser }, use) => use(app?.url) });
  test.beforeAll(async () => {
    model = await startOpenAiServer((response, body) => act(response, body));
    app = await serveWithModel(model.config);
  });
  test.afterAll(() => Promise.all([app.stop(), model.close()]));

  test("its failure is shown beside Harper's underlines, and its findings join them", async ({ page }) => {
    await startFromSample(page);
    await write(page, "I recieve calls and answer them quick.");
    await expectSaved(page);
    const draft = page.url();
    await page.goto("/settings");
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === "PATCH"),
      page.getByRole("switch", { name: "Ask for a second reading" }).click(),
    ]);

    act = failsWith(401);
    await page.goto(draft);
    await expect(checks(page)).toContainText("Could not check", LOADED);
    await expect(underlines(page)).toHaveText(["recieve"], LOADED);
    act = says("I recieve => I receive | Spelling.\nthem quick => them quickly | This needs an adverb.");
    await button(page, "Check again").click();
    await expect(underlines(page)).toHaveText(["recieve", /quick$/]);
  });
});
