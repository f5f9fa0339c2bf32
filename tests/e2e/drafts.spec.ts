import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, expectSaved, letterOn, say, startFromSample, TALL_SCREEN, typeAtEnd } from "./workspace-steps";

test.use({ ...TALL_SCREEN, locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] });

const OTHER_POST = `Support Team Lead at Quillon Books

About us
Quillon Books sells second-hand books online to readers in twelve countries.

What you will do
- Lead a team of six support agents
- Keep our help center up to date

Requirements
- 3+ years in customer support
- Experience with Zendesk

How to apply
Send your resume and a cover letter.`;

const OWN_WORDS =
  "I'm keen to talk. It's the kind of work I love. I'd start soon. I don't need much notice. Call me any time. I'll pick up. We'd get on well. That's my hope, anyway. Thanks so much for reading. It means a lot.";

const editor = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const counter = (page: Page) => page.getByRole("button", { name: /Change the limit/ });

async function newDraft(page: Page, name: string) {
  await expect(button(page, "Send")).toBeVisible();
  await button(page, "New draft").click();
  await page.getByRole("menuitem", { name }).click();
}

test("a thank-you note asks first, and the answers stay with the job", async ({ page }) => {
  await startFromSample(page);
  await newDraft(page, "Write a thank-you note");
  await expect(page.getByRole("log")).toContainText("Who did you speak with?");
  await say(page, "Priya Raman");
  await expect(button(page, "Yesterday")).toBeEnabled();
  await button(page, "Yesterday").click();
  await expect(page.getByRole("log")).toContainText("What did you discuss");
  await button(page, "Skip").click();
  await expect(editor(page, "Thank-you note")).toContainText("Priya");

  await editor(page, "Subject").fill("Thank you, Priya");
  await expect(editor(page, "Subject")).toHaveAccessibleDescription("16 / 200 characters");
  await button(page, "Copy the subject").click();
  await expect.poll(() => clipboard(page)).toBe("Thank you, Priya");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Job" }).click();
  await expect(page.getByLabel("Who you spoke with")).toHaveValue("Priya Raman");
  await page.getByLabel("What you discussed").fill("We spoke about solar power for renters.");
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === "PATCH"),
    page.keyboard.press("Tab"),
  ]);
  await page.reload();
  await page.getByRole("tab", { name: "Job" }).click();
  await expect(page.getByLabel("What you discussed")).toHaveValue(/solar power for renters/);
  await expectAccessible(page);
});

test("each answer has a tab under its own question", async ({ page }) => {
  const questions = ["Describe your experience with Zendesk.", "Tell us about a team you led."];
  await startFromSample(page);
  for (const question of questions) {
    await newDraft(page, "Answer a question");
    await expect(button(page, "Never mind")).toBeVisible();
    await say(page, question);
    await expect(page.getByRole("heading", { name: question })).toBeVisible();
  }
  await page.getByRole("tab", { name: questions[0] }).click();
  await expect(editor(page, "Answer")).toContainText("Zendesk");
});

test("a limit can be a preset, any number or none, and the count is live", async ({ page }) => {
  await startFromSample(page);
  await newDraft(page, "Write a connection note");
  await editor(page, "Connection note").fill("Hello Priya.");
  await expect(counter(page)).toContainText("12 / 200 characters");

  await counter(page).click();
  await expectAccessible(page);
  await button(page, "300 characters").click();
  await expect(counter(page)).toContainText("12 / 300 characters");

  await counter(page).click();
  await page.getByLabel("At most").fill("1");
  await page.getByLabel("Counted in").selectOption("words");
  await button(page, "Set the limit").click();
  await expect(counter(page)).toContainText("2 / 1 words, over the limit");

  await counter(page).click();
  await button(page, "No limit").click();
  await expect(counter(page)).toHaveText(/^2 words/);
});

test("a download is the text on screen, and asks first about an error", async ({ page }) => {
  await startFromSample(page);
  await typeAtEnd(page, "\nI raised revenue by 97%.");
  await button(page, "Download").click();
  await expect(page.getByLabel("Paper")).toHaveValue("a4");
  await expect(page.getByRole("dialog")).toContainText("97%");
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF anyway").click()]);
  expect(file.suggestedFilename()).toMatch(/Maya.*\.pdf$/i);
  expect(await readFile(await file.path(), "latin1")).toMatch(/^%PDF/);
  await expect(button(page, "Approved")).toBeVisible();

  await typeAtEnd(page, " 谢谢");
  await button(page, "Download").click();
  await button(page, "Download PDF anyway").click();
  await expect(page.getByRole("dialog").getByRole("alert").last()).toContainText("DOCX");
  const [docx] = await Promise.all([page.waitForEvent("download"), button(page, "Download DOCX anyway").click()]);
  expect(docx.suggestedFilename()).toMatch(/\.docx$/);
});

test("an earlier letter starts a new one, with the old job marked", async ({ page }) => {
  await startFromSample(page);
  await say(page, OTHER_POST);
  await expect(letterOn(page)).toContainText("Quillon Books");
  await newDraft(page, "Start from an earlier letter");
  await expect(page.getByRole("article", { name: "Earlier letter" })).toContainText("Larkspur Energy");
  await expectAccessible(page);
  await button(page, "Start from this letter").click();
  await expect(letterOn(page)).toContainText("Larkspur Energy");
  await expect(page.getByRole("region", { name: "Checks" })).toContainText("Larkspur");
});

test("an approval says what moved, and can be undone", async ({ page }) => {
  const card = page.getByRole("region", { name: "Your writing style" });
  await startFromSample(page);
  await typeAtEnd(page, `\n\n${OWN_WORDS}`);
  await expectSaved(page);
  await button(page, "Approve").click();
  await expect(card.getByRole("paragraph").filter({ hasText: /less formal/i })).toBeVisible();
  await expect(page.getByRole("region", { name: "Your voice" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Undo this approval").click();
  await expect(card).toContainText("Undone");
  await expect(page.getByRole("region", { name: "Your voice" })).toBeHidden();
});

test("pasted text is learned from only when the user says that it is theirs", async ({ page }) => {
  const card = page.getByRole("region", { name: "Your writing style" });
  await startFromSample(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `\n\n${OWN_WORDS}`);
  await letterOn(page).press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+v");
  await button(page, "Approve").click();
  await expect(card).toContainText("Is that your own writing?");
  const saysLessFormal = card.getByRole("paragraph").filter({ hasText: /less formal/i });
  await expect(saysLessFormal).toHaveCount(0);
  await button(page, "Yes, learn from it").click();
  await expect(card).not.toContainText("Is that your own writing?");
  await expect(saysLessFormal).toBeVisible();
});

test("the verdict of the checks is in sight above a long letter", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 700 });
  await startFromSample(page);
  await expect(button(page, "Nothing left open · Meaning not checked")).toBeInViewport({ ratio: 1 });
});
