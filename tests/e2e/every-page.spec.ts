import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, letterOn, messageBox, startFromSample } from "./workspace-steps";

/** Panes scroll on their own, so the page's width does not tell. Only a strip of tabs may scroll sideways. */
async function expectFits(page: Page) {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, body *:not([role=tablist])")]
      .filter((box) => box === document.documentElement || getComputedStyle(box).overflowX === "auto")
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.tagName} ${box.className}`),
  );
  expect(tooWide, `sideways scroll on ${page.url()}`).toEqual([]);
  await expectAccessible(page);
}

async function tabTo(page: Page, name: string) {
  const focused = button(page, name).and(page.locator(":focus-visible"));
  for (let presses = 0; presses < 50 && (await focused.count()) === 0; presses++) await page.keyboard.press("Tab");
  await expect(focused).toHaveCSS("outline-style", "solid");
}

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test("the workspace fits and is accessible", async ({ page }) => {
    await page.goto("/");
    await expect(button(page, "Try a sample")).toBeVisible();
    await expectFits(page);
    await startFromSample(page);
    await expectFits(page);
    await page.getByRole("tab", { name: "Job" }).click();
    await expect(page.getByLabel("Deadline")).toBeVisible();
    await expectFits(page);
    await page.getByRole("tab", { name: "Chat" }).click();
    await expectFits(page);
    await button(page, "Applications and account").click();
    await expect(button(page, "Sign out")).toBeVisible();
    await expectFits(page);
  });

  test("every other page fits and is accessible", async ({ page, context }) => {
    await startFromSample(page);
    const pages = {
      "/profile": "Your letters are signed with this.",
      "/settings": "Nothing learned yet",
      "/applications/no-such-application": "This application is not here",
      "/no-such-page": "There is no such page",
    };
    for (const [address, words] of Object.entries(pages)) {
      await page.goto(address);
      await expect(page.getByText(words)).toBeVisible();
      await expectFits(page);
    }
    await context.clearCookies();
    await page.goto("/sign-in");
    await expect(button(page, "Sign in")).toBeEnabled();
    await expectFits(page);
  });
});

test("a card in Settings is reached by its link or its address", async ({ page }) => {
  await page.goto("/settings#model");
  await expect(page.getByText("Nothing learned yet")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Model", exact: true })).toBeInViewport();

  await page.getByRole("link", { name: "Your data" }).press("Enter");
  await page.keyboard.press("Tab");
  await expect(button(page, "Download my data")).toBeFocused();
});

test("a letter is written, edited and downloaded with the keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  await page.goto("/");
  await expect(button(page, "Try a sample")).toBeVisible();
  await keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the main content" })).toBeInViewport();
  await keyboard.press("Enter");
  await keyboard.press("Tab");
  await expect(button(page, "Add your resume")).toBeFocused();
  await tabTo(page, "Try a sample");
  await keyboard.press("Enter");
  await expect(messageBox(page)).toBeFocused();
  await expect(page.getByText("A sample post is in the box below")).toBeVisible();
  await keyboard.press("Enter");
  await expect(letterOn(page)).toContainText("Larkspur Energy");

  await tabTo(page, "Get it ready");
  await keyboard.press("Tab");
  await keyboard.type("Hello. ");
  await expect(letterOn(page)).toContainText("Hello.");
  for (const opener of ["Versions", "Download", "Edit job"]) {
    await tabTo(page, opener);
    await keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await keyboard.press("Escape");
    await expect(button(page, opener)).toBeFocused();
  }

  await tabTo(page, "Download");
  await keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await tabTo(page, "Download PDF");
  const [file] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(file.suggestedFilename()).toMatch(/\.pdf$/);
  await expect(button(page, "Approved")).toBeVisible();
  await expect(button(page, "Download")).toBeFocused();
});
