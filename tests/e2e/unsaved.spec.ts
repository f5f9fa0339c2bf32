import type { Page } from "@playwright/test";
import { allowCuttingOff, cutOffSaving, localCopies, restoreSaving, signIn } from "./account-steps";
import { expect, expectAccessible, newAccount, test } from "./fixtures";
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
test.beforeEach(({ context }) => allowCuttingOff(context));

const trouble = (page: Page) => page.getByRole("alert").filter({ hasText: "cannot save just now" });
const conflict = (page: Page) => page.getByText("This draft was changed elsewhere");

async function typeUnsaved(page: Page, text: string) {
  await typeAtEnd(page, text);
  await expect(trouble(page)).toContainText("kept in this browser");
}

/** The endings of the letter's versions as the server has them, newest first. */
async function storedEndings(page: Page, address: string): Promise<string[]> {
  const { drafts } = await (await page.request.get(`/api${new URL(address).pathname}`)).json();
  const { versions } = await (await page.request.get(`/api/drafts/${drafts[0].id}/versions`)).json();
  return versions.map(({ text }: { text: string }) => text.split(" ").at(-1) ?? "");
}

test("text typed while the server is down outlasts a reload and the tab", async ({ page, context }) => {
  await startFromSample(page);
  const address = page.url();
  await cutOffSaving(page);
  await typeUnsaved(page, " Postscript");
  await page.reload();
  await expect(letterOn(page)).toContainText("Postscript");
  await page.close();

  const later = await context.newPage();
  await later.goto("/");
  await expect(later.getByRole("link", { name: "Open that draft" })).toBeVisible();
  await expectAccessible(later);
  await restoreSaving(context);
  await expect.poll(() => localCopies(later)).toEqual([]);
  expect((await storedEndings(later, address))[0]).toBe("Postscript");
  await expect(later.getByRole("link", { name: "Open that draft" })).toBeHidden();
});

test("a server in trouble is quoted, and tried again", async ({ page }) => {
  await startFromSample(page);
  for (const [status, message] of [
    [503, "The database cannot be reached."],
    [507, "The disk is full."],
  ] as const) {
    await page.route("**/api/drafts/*", (route) => route.fulfill({ status, json: { error: { code: "x", message } } }));
    await typeUnsaved(page, ` After${status}`);
    await expect(trouble(page)).toContainText(message);
    await page.unrouteAll();
    await expectSaved(page);
    expect((await storedEndings(page, page.url()))[0]).toBe(`After${status}`);
  }
});

test("after the login expires, signing in in another tab is enough", async ({ page, context, account }) => {
  await startFromSample(page);
  await context.clearCookies();
  await typeUnsaved(page, " Postscript");
  await expectAccessible(page);
  const [tab] = await Promise.all([context.waitForEvent("page"), trouble(page).getByRole("link").click()]);
  await signIn(tab, account);
  await expectSaved(page);
  expect((await storedEndings(page, page.url()))[0]).toBe("Postscript");
});

test("text outlasts the way through sign-in, and another user gets none of it", async ({ page, context, account }) => {
  await startFromSample(page);
  const address = page.url();
  await context.clearCookies();
  await typeUnsaved(page, " Postscript");
  await page.reload();
  await expect(page).toHaveURL("/sign-in");

  const headers = { origin: new URL(address).origin };
  await context.request.post("/api/auth/sign-up/email", { data: newAccount(), headers });
  await page.goto("/");
  await expect(page.getByText("Each job post you paste is kept here")).toBeVisible();
  expect(await localCopies(page)).toHaveLength(1);
  await button(page, "Sign out").click();
  await signIn(page, account);
  await expect.poll(() => localCopies(page)).toEqual([]);
  expect((await storedEndings(page, address))[0]).toBe("Postscript");
});

test("two tabs that both close unsaved lose neither text", async ({ page, context }) => {
  await startFromSample(page);
  const address = page.url();
  const other = await context.newPage();
  await other.goto(address);
  await expect(letterOn(other)).toBeVisible();
  await cutOffSaving(page);
  await typeUnsaved(page, " Here");
  await typeUnsaved(other, " There");
  await Promise.all([page.close(), other.close()]);
  await restoreSaving(context);

  const later = await context.newPage();
  await later.goto(address);
  await expect(conflict(later)).toBeVisible();
  await later.reload();
  await expect(conflict(later)).toBeVisible();
  await expectAccessible(later);
  await button(later, "Keep mine").click();
  await expectSaved(later);
  expect(await storedEndings(later, address)).toEqual(expect.arrayContaining(["Here", "There"]));
  expect(await localCopies(later)).toEqual([]);
});

test("a message that did not arrive is back in its box, and one not yet sent is not stored", async ({ page }) => {
  await startFromSample(page);
  await messageBox(page).fill("Here is how I write: short and plain.");
  expect(await localCopies(page)).toEqual([]);

  await page.route("**/api/chat", (route) => route.abort());
  await say(page, "write an outreach message");
  await expect(page.getByText("could not be reached")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(messageBox(page)).toHaveValue("write an outreach message");
  await button(page, "Send").click();
  await expect(page.getByRole("textbox", { name: "Outreach message" })).toBeVisible();
  expect(await localCopies(page)).toEqual([]);
});

test("corrections to a resume outlast a reload, and ask before they replace newer ones", async ({ page, baseURL }) => {
  async function correctUnsaved(phone: string) {
    await page.route("**/api/resumes/*", (route) => route.abort());
    await page.getByLabel("Phone").fill(phone);
    await expect(page.getByText("Your corrections are not saved")).toBeVisible();
    await page.unrouteAll();
  }
  const stored = async () => (await (await page.request.get("/api/profile")).json()).resumes[0];
  await startFromSample(page);
  await page.goto("/profile");
  await correctUnsaved("555-0100");
  await page.reload();
  await expect.poll(() => localCopies(page)).toEqual([]);
  await expect.poll(async () => (await stored()).content.phone).toBe("555-0100");

  await correctUnsaved("555-0199");
  const newer = { data: { label: "Newer" }, headers: { origin: baseURL ?? "" } };
  await page.request.patch(`/api/resumes/${(await stored()).id}`, newer);
  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return dialog.accept();
  });
  await page.reload();
  await expect(page.getByLabel("Phone")).toHaveValue("555-0199");
  expect(questions.at(-1)).toContain("saved since");
});

test("signing out asks first, then removes the copy", async ({ page }) => {
  await startFromSample(page);
  await cutOffSaving(page);
  await typeUnsaved(page, " Postscript");
  const [question] = await Promise.all([
    page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss()) ?? dialog.message()),
    button(page, "Sign out").click(),
  ]);
  expect(question).toContain("not saved");
  expect(await localCopies(page)).toHaveLength(1);

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Sign out").click();
  await expect(page).toHaveURL("/sign-in");
  expect(await localCopies(page)).toEqual([]);
});

test("deleting an application removes its copy", async ({ page }) => {
  await startFromSample(page);
  await cutOffSaving(page);
  await typeUnsaved(page, " Postscript");
  await page.getByRole("navigation", { name: "Applications" }).getByRole("button", { name: "Delete" }).click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/");
  expect(await localCopies(page)).toEqual([]);
});

test("a browser that stores nothing says to keep the tab open", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await startFromSample(page);
  await cutOffSaving(page);
  await typeAtEnd(page, " Postscript");
  await expect(trouble(page)).toContainText("Keep this tab open");
  await restoreSaving(page.context());
  await expectSaved(page);
});
