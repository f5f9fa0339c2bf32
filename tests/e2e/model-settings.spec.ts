import type { Page } from "@playwright/test";
import { calls, failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { test as base, expect, expectAccessible, newAccount } from "./fixtures";
import { serveAlone } from "./model-server";
import { button, say, startFromSample } from "./workspace-steps";

const LETTER =
  "Dear Priya Raman,\n\nI would like to join Larkspur Energy. At Fernbrook Grocers I led a team of 12 support agents.\n\nSincerely,\nMaya Lindqvist";

/** A model's server that wants its key, and calls tools once `abilities` says so. */
async function startModel() {
  const abilities = { tools: false };
  const server = await startOpenAiServer((response, body) => {
    if (response.req.headers.authorization !== "Bearer test-key") return failsWith(401, "invalid_api_key")(response);
    if (!body) return response.end(JSON.stringify({ data: [{ id: "other-model" }, { id: "test-model" }] }));
    const isTrial = body.tools?.[0].function.name === "confirm";
    if (isTrial && abilities.tools) return calls("confirm", { word: "ready" })(response);
    says(body.tools && !isTrial ? "I was offered tools." : LETTER)(response, body);
  });
  return { ...server, abilities };
}

// The model is a setting of the whole install. So each test has an install of its own, and its account is the owner.
const test = base.extend<{ model: Awaited<ReturnType<typeof startModel>>; setByEnvironment: boolean }>({
  setByEnvironment: [false, { option: true }],
  model: async ({ browser: _browser }, use) => {
    const model = await startModel();
    await use(model);
    await model.close();
  },
  baseURL: async ({ model: { config }, setByEnvironment }, use) => {
    const app = await serveAlone(
      setByEnvironment ? { SINCERELY_MODEL: config.id, OPENAI_BASE_URL: config.baseUrl } : {},
    );
    await use(app.url);
    await app.stop();
  },
});
test.use({ viewport: { width: 1440, height: 900 } });

const cardOn = (page: Page) => page.getByRole("region", { name: "Model", exact: true });

test("the owner lists, tests and saves a model, which then writes, and goes back", async ({ page, model }) => {
  const card = cardOn(page);
  await page.goto("/settings");
  await expect(card).toContainText("No language model is used");
  await card.getByLabel("Who writes").selectOption("Ollama");
  await expect(card.getByLabel("Address")).toHaveValue("http://localhost:11434/v1");
  await card.getByLabel("Who writes").selectOption("Another OpenAI-compatible server");
  await card.getByLabel("Address").fill(model.config.baseUrl);
  await expect(card).toContainText(`are sent to ${model.config.baseUrl}`);

  await button(page, "List models").click();
  await expect(card).toContainText("refused the API key");
  await card.getByLabel("API key").fill(model.config.apiKey);
  await button(page, "List models").click();
  await card.getByLabel("Models on this server").selectOption("test-model");
  await expect(card.getByLabel("Model name")).toHaveValue("test-model");
  await button(page, "Test connection").click();
  await expect(card).toContainText("It answered, but it cannot call tools");
  await expectAccessible(page);
  await card.getByRole("button", { name: "Save" }).click();
  await expect(card).toContainText("Saved.");

  await startFromSample(page);
  await expect(page.getByRole("region", { name: "Canvas" })).toContainText("Written by test-model");

  const application = page.url();
  model.abilities.tools = true;
  await page.goto("/settings");
  await expect(card).toContainText("A key is saved");
  await expect(card.getByLabel("API key")).toHaveValue("");
  await button(page, "Test connection").click();
  await expect(card).toContainText("it can call tools");
  await page.goto(application);
  await say(page, "How well do I fit?");
  await expect(page.getByRole("region", { name: "Chat" })).toContainText("I was offered tools.");

  await page.goto("/settings");
  await card.getByLabel("Who writes").selectOption("Built-in writer");
  await expect(card).toContainText("Saving deletes the stored API key");
  await card.getByRole("button", { name: "Save" }).click();
  await expect(card).toContainText("Saved.");
  await page.reload();
  await expect(card).toContainText("No language model is used");
});

test("another user sees where their text goes and cannot change it", async ({ page, model, baseURL }) => {
  const headers = { origin: baseURL };
  await expect(await page.request.put("/api/model", { data: model.config, headers })).toBeOK();
  await page.context().clearCookies();
  await expect(await page.request.post("/api/auth/sign-up/email", { data: newAccount(), headers })).toBeOK();

  await page.goto("/settings");
  await expect(cardOn(page)).toContainText("Only the owner of this install can change the model");
  await expect(cardOn(page)).toContainText(`are sent to ${new URL(model.config.baseUrl).origin}`);
  await expect(cardOn(page).locator("input, select, button")).toHaveCount(0);
  expect((await page.request.delete("/api/model", { headers })).status()).toBe(403);
});

test.describe("with a model in the environment", () => {
  test.use({ setByEnvironment: true });

  test("the card is read-only for the owner too", async ({ page }) => {
    await page.goto("/settings");
    await expect(cardOn(page)).toContainText("SINCERELY_MODEL sets this model");
    await expect(cardOn(page).locator("input, select, button")).toHaveCount(0);
  });
});
