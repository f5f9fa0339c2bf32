import { expect, expectAccessible, test } from "./fixtures";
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

test("edits can be undone and redone, and an earlier version restored", async ({ page }) => {
  const letter = letterOn(page);
  await startFromSample(page);
  await typeAtEnd(page, " Postscript");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(letter).not.toContainText("Postscript");
  await button(page, "Redo").click();
  await expect(letter).toContainText("Postscript");

  await button(page, "Versions").click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText("Postscript");
  await expectAccessible(page);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Version 1/ })
    .click();
  await button(page, "Restore this version").click();
  await expect(letter).not.toContainText("Postscript");
  await button(page, "Undo").click();
  await expect(letter).toContainText("Postscript");
});

test("a claim that the resume lacks is underlined and listed", async ({ page }) => {
  await startFromSample(page);
  await typeAtEnd(page, "\n\nI saved Fernbrook Grocers $4 million.");
  await expect(page.getByRole("region", { name: "Checks" })).toContainText("4 million");
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("4 million");
  await expectAccessible(page);
});

test("nothing typed is lost while the server is out of reach", async ({ page }) => {
  await startFromSample(page);
  await expect(button(page, "Send")).toBeVisible();
  await page.route("**/api/**", (route) => route.abort());
  await say(page, "write an outreach message");
  await expect(page.getByText("could not be reached")).toBeVisible();
  await expect(messageBox(page)).toHaveValue("write an outreach message");
  await typeAtEnd(page, " Postscript");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();

  await page.unrouteAll();
  await expectSaved(page);
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: "Outreach message" })).toBeVisible();
  await expect(messageBox(page)).toBeEmpty();
  await page.reload();
  await expect(letterOn(page)).toContainText("Postscript");
});

test("two tabs that edit one draft lose neither text", async ({ page, context }) => {
  await startFromSample(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(letterOn(other)).toBeVisible();

  await page.route("**/api/**", (route) => route.abort());
  await typeAtEnd(page, " Here");
  await typeAtEnd(other, " There");
  await expectSaved(other);
  await page.unrouteAll();
  await button(page, "Use the other").click();
  await expect(letterOn(page)).toContainText("There");

  await button(page, "Versions").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Version 3/ })
    .click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText("Here");
});

test("a job can be corrected, and its application deleted", async ({ page }) => {
  const list = page.getByRole("navigation", { name: "Applications" });
  await startFromSample(page);
  const address = page.url();
  await button(page, "Edit job").click();
  await page.getByLabel("Company").fill("Larkspur Solar");
  await button(page, "Save").click();
  await expect(list).toContainText("Larkspur Solar");

  await list.getByRole("button", { name: "Delete" }).click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/");
  await expect(list.getByRole("link")).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "This application is not here" })).toBeVisible();
});

test("on a phone, chat and draft are tabs and the sidebar is a drawer", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await startFromSample(page);
  await expect(messageBox(page)).toBeHidden();
  await expect(button(page, "Approve")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Chat" }).click();
  await expect(letterOn(page)).toBeHidden();
  await button(page, "Applications and account").click();
  await page.getByRole("link", { name: "New application" }).click();
  await expect(page.getByRole("heading", { name: "Which job are you going for?" })).toBeVisible();
});
