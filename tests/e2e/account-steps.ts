import { expect, type Page } from "@playwright/test";
import type { Account } from "./fixtures";
import { button } from "./workspace-steps";

export const localCopies = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("sincerely:")));

export async function signIn(page: Page, { email, password }: Account): Promise<void> {
  await expect(button(page, "Sign in")).toBeEnabled();
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL("/");
}
