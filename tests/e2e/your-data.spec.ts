import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { allowCuttingOff, cutOffSaving, localCopies } from "./account-steps";
import { expect, expectAccessible, newAccount, test } from "./fixtures";
import { button, expectSaved, letterOn, say, startFromSample, TALL_SCREEN, typeAtEnd } from "./workspace-steps";

test.use(TALL_SCREEN);

const card = (page: Page) => page.getByRole("region", { name: "Your data" });

async function openSettings(page: Page) {
  await page.goto("/settings");
  // It shows once the page's script runs.
  await expect(page.getByLabel("Cover letter length")).toBeVisible();
}

async function importFile(page: Page, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import a data file").click()]);
  await chooser.setFiles({ name: "data.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("data goes from one account to another, once", async ({ page, context, baseURL }) => {
  await startFromSample(page);
  await typeAtEnd(page, " Postscript");
  await expectSaved(page);
  await say(page, "write an outreach message");
  await expect(page.getByRole("textbox", { name: "Outreach message" })).toBeVisible();
  await openSettings(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(download.suggestedFilename()).toMatch(/^sincerely-[\d-]+\.json$/);
  const file = await readFile(await download.path(), "utf8");

  await context.clearCookies();
  await context.request.post("/api/auth/sign-up/email", { data: newAccount(), headers: { origin: baseURL ?? "" } });
  await openSettings(page);
  await importFile(page, file.slice(0, -20));
  await expect(card(page).getByRole("alert")).toContainText("cut short");
  // Padded past the 10 MB at which Next can cut a body off.
  await importFile(page, " ".repeat(12e6) + file);
  await expect(card(page)).toContainText("Imported 1 application and 1 resume");
  await importFile(page, file);
  await expect(card(page)).toContainText("Nothing new to import");
  await expect(card(page)).toContainText("left as they are here: 1 application and 1 resume");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Back to your applications" }).click();
  await page.getByRole("navigation", { name: "Applications" }).getByRole("link").click();
  await page.getByRole("log").getByRole("button", { name: "Outreach message" }).click();
  await expect(page.getByRole("textbox", { name: "Outreach message" })).toBeVisible();
  await page.getByRole("log").getByRole("button", { name: "Cover letter" }).click();
  await expect(letterOn(page)).toContainText("Postscript");
});

test("deleting the account takes its password, and leaves nothing in the browser", async ({ page, account }) => {
  await allowCuttingOff(page.context());
  await startFromSample(page);
  await cutOffSaving(page);
  await typeAtEnd(page, " Postscript");
  await page.setViewportSize({ width: 360, height: 740 });
  await openSettings(page);
  expect(await localCopies(page)).toHaveLength(1);

  await button(page, "Delete my account").click();
  await page.getByLabel("Your password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alertdialog")).toContainText("not your password");
  await expectAccessible(page);
  await page.getByLabel("Your password").fill(account.password);
  await button(page, "Delete for good").click();
  await expect(page).toHaveURL("/sign-in");
  expect(await localCopies(page)).toEqual([]);

  const headers = { origin: new URL(page.url()).origin };
  expect((await page.request.post("/api/auth/sign-in/email", { data: account, headers })).status()).toBe(401);
});
