import { expect, type Page } from "@playwright/test";
import { button } from "./workspace-steps";

export const planOn = (page: Page) => page.getByRole("region", { name: "Plan", exact: true });
export const planPart = (page: Page, name: string) => planOn(page).getByRole("group", { name, exact: true });

export async function openPlan(page: Page): Promise<void> {
  await page.getByRole("tab", { name: "Job" }).click();
  await expect(planOn(page)).toBeVisible();
}

/** Waits until screen readers have been told `news` about the last change to the plan. */
export const expectNews = (page: Page, news: string | RegExp) =>
  expect(page.getByRole("tabpanel", { name: "Job" }).getByRole("status").filter({ hasText: news })).toBeVisible();

export async function acceptChanges(page: Page): Promise<void> {
  const accept = button(page, "Accept");
  await expect(accept).toBeInViewport();
  await ((await button(page, "Accept all").isVisible()) ? button(page, "Accept all") : accept).click();
  await expect(accept).toBeHidden();
}

/** Goes from the plan to the letter, and accepts the change if one waits there. */
export async function seeLetter(page: Page): Promise<void> {
  const see = page.getByRole("button", { name: /^See the (?:letter|change)$/ });
  const waits = (await see.textContent()) === "See the change";
  await see.click();
  if (waits) await acceptChanges(page);
}
