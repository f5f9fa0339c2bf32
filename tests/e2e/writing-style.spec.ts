import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";

const MARKER = "zanzibarquux";
const SAMPLE = `Hi all. Quick note on ${MARKER}. We shipped it today. It went well. I checked the logs twice.
Nothing broke. Thanks for the help! I owe you lunch. Next up is billing. I start on Monday. Ping me with ideas.
I'll keep it small. We can talk then. Have a great weekend.`;

const row = (page: Page, name: string) => page.getByRole("group", { name });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function openTeachDialog(page: Page) {
  await button(page, "Teach it your style").click();
  return page.getByRole("textbox", { name: "Your writing" });
}

async function teach(page: Page) {
  await (await openTeachDialog(page)).fill(SAMPLE);
  await button(page, "Learn my style").click();
  await expect(page.getByText("Learned from 1 piece of writing.")).toBeVisible();
}

test.beforeEach(({ page }) => page.goto("/settings"));

test("a nudge is kept after a reload, until it is cleared", async ({ page }) => {
  const length = row(page, "Sentence length");
  await button(page, "More concise").click();
  await expect(length).toContainText("Short sentences");

  await page.reload();
  await expect(length).toContainText("Short sentences");
  await expect(length).toContainText("set by you");
  await expectAccessible(page);

  await button(page, "Clear Sentence length").click();
  await expect(length).toContainText("not learned yet");
});

test("a sample teaches the style, reaches no request and shows nowhere", async ({ page }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(JSON.stringify([request.url(), request.headers(), request.postData()])));
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));

  await teach(page);
  await expect(row(page, "Sentence length")).toContainText("Short sentences");
  expect(await page.content()).not.toContain(MARKER);
  await expect(await openTeachDialog(page)).toHaveValue("");

  await page.reload();
  await expect(row(page, "Sentence length")).toContainText("Short sentences");
  expect(await page.content()).not.toContain(MARKER);
  expect(await (await page.request.get("/api/user/writing-style")).text()).not.toContain(MARKER);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain(MARKER);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(MARKER);

  expect(sent.filter((request) => request.includes("/writing-style/samples"))).toEqual([
    expect.stringContaining("avgSentenceLen"),
  ]);
  expect(sent.filter((request) => request.includes(MARKER))).toEqual([]);
});

test("the teach dialog wants enough words, keeps them past Escape, and forgets them on Cancel", async ({ page }) => {
  const field = await openTeachDialog(page);
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute("spellcheck", "false");
  await field.fill(`Only four words, ${MARKER}`);
  await expect(field).toHaveAccessibleDescription(/^Too short .* 4 of at least \d+ words$/);
  await expect(button(page, "Learn my style")).toBeDisabled();
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expect(button(page, "Finish teaching it")).toBeFocused();
  await button(page, "Finish teaching it").click();
  await expect(field).toHaveValue(`Only four words, ${MARKER}`);
  await button(page, "Cancel").click();
  await expect(await openTeachDialog(page)).toHaveValue("");
});

test("a sample counts once, and an earlier lesson can be undone alone", async ({ page }) => {
  await teach(page);
  const field = await openTeachDialog(page);
  await field.fill(SAMPLE);
  await button(page, "Learn my style").click();
  await expect(field).toHaveAccessibleDescription(/taught it this one already/);
  await field.fill(`${SAMPLE}\n\nTake care,\nJo`);
  await button(page, "Learn my style").click();

  const lessons = page.getByRole("region", { name: "Recent lessons" });
  await expect(lessons.getByRole("listitem")).toContainText([/Writing sample.*“Take care”/, /Less formal/]);
  await expectAccessible(page);
  await lessons.getByRole("button", { name: /^Undo/ }).last().click();
  await expect(lessons).toContainText("Undone");
  await expect(lessons.getByRole("heading")).toBeFocused();
  await expect(page.getByText("Learned from 1 piece of writing.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Your habits" })).toContainText("Take care");
});

test("a short sample pasted on the welcome screen is asked about before anything is sent", async ({ page }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  await page.goto("/");
  const sample = SAMPLE.replace("Hi all. ", "").replaceAll("\n", " ");
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill(sample);
  await box.press("Enter");
  await page.getByRole("button", { name: /^My own writing/ }).click();
  await page.getByRole("textbox", { name: "Your writing" }).fill(`${sample} Bye for now.`);
  await page.keyboard.press("Escape");
  await expect(box).toHaveValue(`${sample} Bye for now.`);
  expect(sent.join()).not.toContain(MARKER);
});

test("a nudge outlasts learning, and a reset asks before it forgets both", async ({ page }) => {
  await button(page, "Longer sentences").click();
  await teach(page);
  await expect(row(page, "Sentence length")).toContainText("Long sentences");

  await button(page, "Reset style").click();
  await button(page, "Cancel").click();
  await page.reload();
  await expect(row(page, "Sentence length")).toContainText("Long sentences");

  await button(page, "Reset style").click();
  await button(page, "Reset").click();
  await expect(page.getByText("not learned yet")).toHaveCount(7);
});

test("the teach dialog says why it cannot learn from a sample", async ({ page }) => {
  const field = await openTeachDialog(page);
  const german = "Vielen Dank für Ihre Nachricht, über die ich mich sehr gefreut habe. ";
  const quoted = `Sounds good to me.\n\n${SAMPLE.replace(/^/gm, "> ")}`;
  for (const [sample, reason] of [
    [german.repeat(5), /does not read as English/],
    [quoted, /too short .* quoted replies/],
  ] as const) {
    await field.fill(sample);
    await expect(field).toHaveAccessibleDescription(reason);
    await expect(button(page, "Learn my style")).toBeDisabled();
  }
  await expectAccessible(page);
  await field.fill(SAMPLE);
  await expect(button(page, "Learn my style")).toBeEnabled();
});

test("the preview stays in view and follows a nudge", async ({ page }) => {
  const preview = page.getByRole("figure", { name: "Preview" }).getByRole("paragraph");
  await button(page, "Longer sentences").click();
  await expect(row(page, "Sentence length")).toContainText("Long sentences");
  const long = await preview.innerText();
  await button(page, "More concise").click();
  await expect(row(page, "Sentence length")).not.toContainText("Long sentences");
  await expect.poll(async () => (await preview.innerText()).split(".").length).toBeGreaterThan(long.split(".").length);
  await expect(preview).toBeInViewport();
});

test("a sample's habits show in plain words", async ({ page }) => {
  await teach(page);
  await expect(page.getByRole("list", { name: "Your habits" })).toContainText(/exclamation/i);
  await expectAccessible(page);
});

test("learning can be switched off by keyboard, and stays off", async ({ page }) => {
  const learning = page.getByRole("switch", { name: "Learn from my edits" });
  await expect(learning).toBeChecked();
  await learning.press("Space");
  await expect(learning).not.toBeChecked();
  await page.reload();
  await expect(learning).toHaveAccessibleDescription(/teaches nothing/);
});

test("preferences are kept, and the writer is named", async ({ page }) => {
  const stored = async () => (await page.request.get("/api/user/preferences")).json();
  await page.getByLabel("Words I never use").fill("passionate, synergy");
  await page.keyboard.press("Enter");
  await expect.poll(stored).toMatchObject({ neverUse: ["passionate", "synergy"], letterWords: null });
  await button(page, "Remove passionate").click();
  await page.getByLabel("Cover letter length").selectOption("250");
  await expect.poll(stored).toMatchObject({ neverUse: ["synergy"], letterWords: 250 });

  await page.reload();
  await expect(button(page, "Remove synergy")).toBeVisible();
  await expect(page.getByLabel("Cover letter length")).toHaveValue("250");
  await expect(page.getByRole("region", { name: "Model", exact: true })).toContainText("Built-in writer");
});

test("each nudge says what came of it", async ({ page }) => {
  await button(page, "Less formal").click();
  await expect(row(page, "Formality")).toContainText("from your next letter on");
  await button(page, "More numbers").click();
  await expect(row(page, "Figures")).toContainText("the end of the scale");
  await expect(row(page, "Formality")).not.toContainText("next letter");
});
