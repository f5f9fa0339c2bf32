import { expect, type Page } from "@playwright/test";

/** The editor draws only the lines near the screen, so reading a whole letter takes a tall one. */
export const TALL_SCREEN = { viewport: { width: 1440, height: 1400 } };

export const messageBox = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const letterOn = (page: Page) => page.getByRole("textbox", { name: "Cover letter" });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function say(page: Page, text: string): Promise<void> {
  await expect(button(page, "Send")).toBeVisible();
  await messageBox(page).fill(text);
  await messageBox(page).press("Enter");
}

/** Takes a fresh account to the sample application, with its letter in the editor. */
export async function startFromSample(page: Page): Promise<void> {
  await page.goto("/");
  await button(page, "Try a sample").click();
  await expect(messageBox(page)).toHaveValue(/Larkspur Energy/);
  await button(page, "Send").click();
  await expect(letterOn(page)).toContainText("Larkspur Energy");
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await letterOn(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

export const expectSaved = (page: Page) =>
  expect(page.getByText("Saved", { exact: true }).filter({ visible: true })).toBeVisible();
