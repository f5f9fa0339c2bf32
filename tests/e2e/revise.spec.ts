import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, letterOn, say, startFromSample, TALL_SCREEN, typeAtEnd } from "./workspace-steps";

test.use(TALL_SCREEN);

const TEAM = "At Fernbrook Grocers I led a team of 40 support agents.";
const CHURN = "I built a weekly SQL report on cancellations that helped reduce churn by 30%.";
// One true fact, so that the two wrong figures are all that is open.
const HELP = "At Tidewater Cycles I launched a help center of 80 articles that reduced ticket volume by 22%.";
const CLOSE = "I would like to join Larkspur Energy, and I would be glad to talk with you about the role.";
const LETTER = `Dear Priya Raman,\n\n${TEAM} ${CHURN}\n\n${HELP}\n\n${CLOSE}\n\nSincerely,\nMaya Lindqvist`;

const panel = (page: Page) => page.getByRole("region", { name: "Revision" });
const statusOf = (page: Page) => panel(page).getByRole("status");

async function pasteLetter(page: Page, text: string) {
  await startFromSample(page);
  await button(page, "New draft").click();
  await page.getByRole("menuitem", { name: "Paste a letter" }).click();
  await page.getByRole("textbox", { name: "Your letter" }).fill(text);
  await button(page, "Check this letter").click();
  await expect(page.getByText("Pasted by you")).toBeVisible();
}

test("one patch is accepted and another rejected, and the draft is ready only once both are mended", async ({
  page,
}) => {
  await pasteLetter(page, LETTER);
  await button(page, "Get it ready").click();
  await expect(panel(page)).toContainText("Change 1 of 2");
  await expect(panel(page).getByRole("deletion")).toContainText("40");
  await expect(panel(page).getByRole("insertion")).toContainText("12");
  await expect(page.locator(".cm-patch-current").first()).toContainText("At Fernbrook");
  await expect(letterOn(page)).toContainText(TEAM);
  await expectAccessible(page);

  await button(page, "Accept").press("Enter");
  await expect(letterOn(page)).toContainText("team of 12");
  await expect(panel(page).getByRole("deletion")).toContainText("30");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(statusOf(page)).toHaveText("1 thing to check");
  await expect(panel(page)).toBeFocused();
  await expect(letterOn(page)).toContainText(CHURN);

  await button(page, "Details").click();
  await expect(page.getByRole("dialog")).toContainText("It fixed the problem");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Try again").click();
  await button(page, "Accept").click();
  await expect(statusOf(page)).toHaveText("Ready");
  await page.route("**/api/drafts/*", (route) => route.abort());
  await typeAtEnd(page, "!");
  await expect(statusOf(page)).toHaveText("Not checked yet");
});

test("patches outlast a reload, and accepting them all is one step to undo", async ({ page }) => {
  await pasteLetter(page, LETTER);
  await button(page, "Get it ready").click();
  await expect(panel(page)).toContainText("Change 1 of 2");
  await page.reload();
  await button(page, "Accept all").click();
  await expect(letterOn(page)).toContainText(/team of 12.*by 14%/);
  await button(page, "Undo accepting").click();
  await expect(letterOn(page)).toContainText(`${TEAM} ${CHURN}`);
  await expect(statusOf(page)).toHaveText("2 things to check");
  await button(page, "I’ll fix it myself").click();
  await expect(page.getByRole("region", { name: "Checks" })).toBeFocused();
});

test("a sentence that the user changed meanwhile is not overwritten", async ({ page }) => {
  await pasteLetter(page, TEAM);
  await button(page, "Get it ready").click();
  await expect(button(page, "Accept")).toBeVisible();
  await letterOn(page).fill(TEAM.replace("I led", "I happily led"));
  await expect(panel(page)).toContainText("You have changed this sentence");
  await button(page, "Look again").click();
  await button(page, "Accept").click();
  await expect(letterOn(page)).toContainText("I happily led a team of 12");
});

test("Stop ends a revision and leaves the draft alone", async ({ page }) => {
  await pasteLetter(page, LETTER);
  await page.route("**/revise", () => {});
  await button(page, "Get it ready").click();
  await expect(statusOf(page)).toContainText("Checking your draft");
  await button(page, "Stop").click();
  await expect(panel(page)).toContainText("Stopped");
  await expect(statusOf(page)).toHaveText("2 things to check");
});

test("a change to a selection is asked for from the keyboard, and touches nothing else", async ({ page }) => {
  await pasteLetter(page, "I am glad to apply.\n\nI would like to talk, and I am free next week.");
  await letterOn(page).press("ControlOrMeta+End");
  await page.keyboard.press("Shift+Home");
  await expect(button(page, "Less formal")).toBeVisible();
  await expectAccessible(page);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await button(page, "Accept").click();
  await expect(letterOn(page)).toContainText(/I am glad to apply.*I['’]m free/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(letterOn(page)).toContainText("I am free");

  await letterOn(page).press("ControlOrMeta+End");
  await page.keyboard.press("Shift+Home");
  await button(page, "Remove").click();
  await button(page, "Accept").click();
  await expect(letterOn(page)).toHaveText("I am glad to apply.");
});

test("a request in the chat comes back as changes on offer", async ({ page }) => {
  await startFromSample(page);
  const before = await letterOn(page).innerText();
  await button(page, "Make it shorter").click();
  await expect(page.getByRole("log")).toContainText(/\d changes? offered/);
  expect(await letterOn(page).innerText()).toBe(before);
  await button(page, "Accept").click();
  await expect.poll(async () => (await letterOn(page).innerText()).length).toBeLessThan(before.length);
});

test("a long paste becomes the draft, and stays out of the chat", async ({ page }) => {
  const story = "I once rescued a failed product launch by flying overnight to calm an angry distributor.";
  const thanks = "Thank you for taking the time to read this, and for all of your patience with it. ".repeat(20);
  await startFromSample(page);
  await say(page, `${story} ${thanks}`);
  await page.getByRole("button", { name: "A letter to check" }).click();
  await expect(letterOn(page)).toContainText(story);
  await expect(page.getByRole("log")).not.toContainText("rescued");
});
