import type { Page } from "@playwright/test";
import { begins, failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { test as base, expect, expectAccessible } from "./fixtures";
import { serveWithModel } from "./model-server";
import { button, expectSaved, letterOn, messageBox, say, typeAtEnd } from "./workspace-steps";

const OPENING = "Dear Priya Raman,\n\nAt Fernbrook Grocers I led ";
const ENDING = "a team of 12 support agents.\n\nSincerely,\nMaya Lindqvist";

let act = says(OPENING + ENDING);
let model: Awaited<ReturnType<typeof startOpenAiServer>>;
let app: Awaited<ReturnType<typeof serveWithModel>>;

// The address is also asked for by `beforeAll`, when there is no server yet.
const test = base.extend({ baseURL: async ({ browser: _browser }, use) => use(app?.url) });
test.use({ viewport: { width: 1440, height: 900 } });

test.beforeAll(async () => {
  model = await startOpenAiServer((response, body) => act(response, body));
  app = await serveWithModel(model.config);
});
test.afterAll(() => Promise.all([app.stop(), model.close()]));

const chat = (page: Page) => page.getByRole("region", { name: "Chat" });
const canvas = (page: Page) => page.getByRole("region", { name: "Canvas" });

async function sendSample(page: Page) {
  await page.goto("/");
  await button(page, "Try a sample").click();
  await expect(messageBox(page)).toHaveValue(/Larkspur Energy/);
  await button(page, "Send").click();
}

test("a slow draft shows its progress and outlasts a reload, and its approval can be undone", async ({ page }) => {
  const asked = new Promise((resolve) => {
    act = resolve;
  });
  await sendSample(page);
  await expect(chat(page)).toContainText("Waiting for the first words");
  await expect(canvas(page)).toContainText("Waiting for the first words");
  const response = await asked;
  begins(OPENING)(response);
  await expect(canvas(page)).toContainText("Being written by test-model · 8 words so far");

  await page.reload();
  await expect(chat(page)).toContainText("Customer Support Manager at Larkspur Energy");
  await expect(canvas(page)).toContainText("At Fernbrook Grocers I led");
  await expect(button(page, "Stop")).toBeVisible();

  const choices = [{ index: 0, delta: { content: ENDING }, finish_reason: "stop" }];
  response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
  await expect(letterOn(page)).toContainText("a team of 12");
  await expect(canvas(page)).toContainText("Written by test-model");
  await expect(chat(page)).toContainText("by test-model");

  await say(page, "looks good");
  await expect(button(page, "Approved")).toBeVisible();
  await page.getByRole("button", { name: "this approval" }).click();
  await button(page, "Approve").click();
  await expect(canvas(page)).toContainText("Learned from this draft");
});

test("Stop ends the model's request and keeps the draft, also after a reload", async ({ page }) => {
  act = says(OPENING + ENDING);
  await sendSample(page);
  await expect(letterOn(page)).toContainText("a team of 12");

  act = begins("Dear Priya Raman, a second attempt ");
  for (const reloads of [false, true]) {
    await say(page, "Another version");
    await expect(canvas(page)).toContainText("a second attempt");
    if (reloads) await page.reload();
    await button(page, "Stop").click();
    await model.requests.at(-1).closed;
    await expect(letterOn(page)).toContainText("a team of 12");
    await expect(canvas(page)).toContainText("Version 1");
  }
});

test("a failure says why and offers the built-in writer, in the chat and under the draft", async ({ page }) => {
  act = failsWith(401, "invalid_api_key");
  await sendSample(page);
  await expect(chat(page)).toContainText("refused the API key");
  act = failsWith(429, "insufficient_quota");
  await button(page, "Try again").click();
  await expect(chat(page)).toContainText("no credit left");

  await page.reload();
  await expect(chat(page)).toContainText("no credit left");
  await expect(button(page, "Try again")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Use the built-in writer").click();
  await expect(canvas(page)).toContainText("Version 1 · Written by the built-in writer");

  await typeAtEnd(page, "\n\nI am thrilled to leverage my skills for your team.");
  await expectSaved(page);
  await button(page, "Get it ready").click();
  await expect(canvas(page)).toContainText("no credit left");
  await button(page, "Use the built-in writer").click();
  await expect(button(page, "Accept")).toBeVisible();
});

test("a model's Markdown and HTML stay text", async ({ page }) => {
  const address = `${model.config.baseUrl}/pixel.png`;
  const markup = `![chart](${address}) <img src="${address}"> <script>document.title = "ran"</script>`;
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  act = says(`${OPENING}${markup} ${ENDING}`);
  await sendSample(page);
  await expect(letterOn(page)).toContainText("pixel.png");

  act = says(`Look: ${markup}`);
  await say(page, "What colour is the sky?");
  await expect(chat(page)).toContainText(markup);
  await expect(page.locator("main img[src], main script")).toHaveCount(0);
  await expect(page).toHaveTitle(/Larkspur/);
  expect([...requested, ...model.requests.map(({ url }) => url)].join()).not.toContain("pixel.png");
});
