import { expect, expectAccessible, test } from "./fixtures";
import { acceptChanges } from "./plan-steps";
import {
  button,
  expectSaved,
  letterOn,
  messageBox,
  say,
  startFromSample,
  TALL_SCREEN,
  typeAtEnd,
} from "./workspace-steps";

test.use(TALL_SCREEN);

const EDIT = "P.S. I once led a choir of 45 singers.";

test("a question leaves an edited letter alone, and a reading is chosen with a button after a reload", async ({
  page,
}) => {
  await startFromSample(page);
  await typeAtEnd(page, `\n\n${EDIT}`);
  await expectSaved(page);
  const before = await letterOn(page).innerText();
  await say(page, "how long is it");
  await expect(page.getByRole("log")).toContainText(/The cover letter has .* words/);
  await say(page, "I also speak Portuguese");
  await expect(page.getByRole("log")).toContainText("Add this to your facts?");
  expect(await letterOn(page).innerText()).toBe(before);

  await page.reload();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Add “I also speak/ }).click();
  await acceptChanges(page);
  await expect(letterOn(page)).toContainText("I also speak Portuguese.");
  await expect(letterOn(page)).toContainText(EDIT);
});

test("a corrected figure goes into the letter, and on a click into the fact", async ({ page }) => {
  await startFromSample(page);
  await say(page, "it was 14 agents, not 12");
  await acceptChanges(page);
  await expect(letterOn(page)).toContainText("team of 14");
  await expectAccessible(page);
  await button(page, "Confirm").click();
  await expect(page.getByRole("log")).toContainText("Corrected in your facts");

  await page.reload();
  await expect(page.getByRole("log")).toContainText("Corrected in your facts");
  await say(page, "Another version");
  await expect(page.getByRole("log")).toContainText("Here is a new version");
  await expect(letterOn(page)).toContainText("team of 14");
});

test("a long message that was typed is sent, and the same one pasted is asked about", async ({ page }) => {
  const essay = "The lake was still and we all sat by it. ".repeat(9).trim();
  await startFromSample(page);
  await say(page, essay);
  await expect(page.getByRole("dialog", { name: "What did you paste?" })).toBeVisible();
  await page.keyboard.press("Escape");
  await messageBox(page).clear();
  await messageBox(page).pressSequentially(essay);
  await messageBox(page).press("Enter");
  await expect(page.getByRole("log")).toContainText(essay);
});
