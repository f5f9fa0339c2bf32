import { type BrowserContext, expect, type Page } from "@playwright/test";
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

/** Call it before any page loads. `page.route` will not do: the save that a closing page sends gets past it. */
export const allowCuttingOff = (context: BrowserContext) =>
  context.addInitScript(() => {
    const send = window.fetch;
    window.fetch = (input, init) =>
      init?.method === "PUT" && document.cookie.includes("saving=off")
        ? Promise.reject(new TypeError("Failed to fetch"))
        : send(input, init);
  });

/** For every tab, as if the server were down. */
export const cutOffSaving = (page: Page) =>
  page.context().addCookies([{ name: "saving", value: "off", url: new URL(page.url()).origin }]);

export const restoreSaving = (context: BrowserContext) => context.clearCookies({ name: "saving" });
