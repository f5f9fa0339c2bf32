import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { CUT_LINE, OWN, postOf, reword } from "../../apps/web/lib/testing/own-words";
import { expect, expectAccessible, test } from "./fixtures";
import { button, expectSaved, letterOn, say, TALL_SCREEN } from "./workspace-steps";

test.use(TALL_SCREEN);

const PHONE = { width: 375, height: 667 };
const caseFile = (name: string) => readFileSync(new URL(`../cases/data-analyst/${name}`, import.meta.url), "utf8");
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const offers = (page: Page) => region(page, "Keep your wording");
const keptTexts = async (page: Page): Promise<string[]> =>
  (await (await page.request.get("/api/wordings")).json()).wordings.map(({ text }: { text: string }) => text);

async function applyTo(page: Page, company: string, manager: string) {
  await page.goto("/");
  await say(page, postOf(caseFile("job.txt"), company, manager));
  await expect(letterOn(page)).toContainText(company);
}

async function rewordLetter(page: Page) {
  const lines = await letterOn(page).locator(".cm-line").allTextContents();
  await letterOn(page).press("ControlOrMeta+A");
  await page.keyboard.insertText(reword(lines.join("\n")));
  await expect(letterOn(page)).not.toContainText("data dictionary");
  await expectSaved(page);
}

test.beforeEach(async ({ page, baseURL }) => {
  const headers = { origin: baseURL ?? "" };
  await expect(await page.request.post("/api/resumes", { data: caseFile("resume.txt"), headers })).toBeOK();
  await applyTo(page, "Nimbrel Logistics", "Dana Whitlock");
  await rewordLetter(page);
});

test("kept wording reaches the next letter, follows its fact in Profile, and shows in Settings", async ({ page }) => {
  await test.step("nothing is kept until asked, and then only what is ticked", async () => {
    await button(page, "Approve").click();
    await expect(offers(page).getByRole("checkbox", { checked: true })).toHaveCount(5);
    await expect(offers(page).getByRole("checkbox", { name: "Greeting" })).toHaveAccessibleDescription(/first name/);
    await expectAccessible(page);
    await offers(page).getByRole("checkbox", { name: "Sign-off" }).uncheck();
    expect(await keptTexts(page)).toEqual([]);
    await button(page, "Keep my wording").click();
    await expect(offers(page)).toContainText("4 kept");

    await page.reload();
    await button(page, "Approved").click();
    await expect(offers(page).getByRole("checkbox", { checked: false })).toHaveAccessibleName("Sign-off");
  });

  await test.step("the next letter has it, and a second cut stays out", async () => {
    await applyTo(page, "Corvid Shipping", "Omar Reyes");
    for (const words of ["Hello Omar,", OWN.fact, OWN.newFact, OWN.close])
      await expect(letterOn(page)).toContainText(words);
    await rewordLetter(page);
    await button(page, "Approve").click();
    await expect(page.getByRole("button", { name: "Bring back" })).toHaveAccessibleDescription(`“${CUT_LINE}”`);
    await page.getByRole("tab", { name: "Job" }).click();
    await expect(page.getByRole("heading", { name: "You added this to an earlier letter" })).toBeVisible();
    await page.getByText("Other facts you could pin").click();
    await expect(page.getByRole("listitem").filter({ hasText: "you cut it twice" })).toContainText(CUT_LINE);
  });

  await test.step("Profile edits a wording, and marks it when its fact changes", async () => {
    await page.goto("/profile");
    await expect(region(page, "Your greetings, openings and closes")).toContainText(OWN.close);
    const wording = region(page, "Experience").getByRole("listitem");
    await wording.getByRole("button", { name: "Edit wording" }).click();
    await wording.getByRole("textbox").fill(OWN.fact.replace("1.2", "4.5"));
    await button(page, "Save wording").click();
    await expect(wording.getByRole("alert")).toContainText("$4.5M");
    await wording.getByRole("textbox").fill(OWN.fact.replace("patiently", "carefully"));
    await button(page, "Save wording").click();
    await expect(wording.getByRole("button", { name: "Edit wording" })).toBeFocused();

    const line = page.getByRole("textbox", { name: "achievement 2" }).first();
    await line.fill(`${await line.inputValue()} each week`);
    await expect(wording).toContainText(/Not used.*carefully.*now says.*each week/);
    await expectAccessible(page);
    await button(page, "Still right").click();
    await expect(wording).not.toContainText("Not used");

    await button(page, "Remove achievement 2").first().click();
    await expect(region(page, "For facts that have gone")).toContainText(/Not used.*carefully/);
    await region(page, "For facts that have gone").getByRole("button", { name: "Delete wording" }).click();
    await page.getByRole("alertdialog").getByRole("button", { name: "Delete wording" }).click();
    await expect(region(page, "For facts that have gone")).toBeHidden();
    await expect(page.locator("body")).not.toBeFocused();
  });

  await test.step("a new fact and its wording are one thing", async () => {
    const notes = region(page, "Facts in your own words");
    await expect(notes.getByText(OWN.newFact).filter({ visible: true })).toHaveCount(1);
    await notes.getByRole("switch", { name: "In every letter" }).click();
    await expect(notes.getByRole("switch")).not.toBeChecked();
    await button(page, `Edit: ${OWN.newFact}`).click();
    await page.getByLabel("Change this fact").fill(OWN.newFact.replace("30", "35"));
    await button(page, "Save fact").click();
    await expect.poll(() => keptTexts(page)).toContain(OWN.newFact.replace("30", "35"));
    await expect(notes).not.toContainText("30 members");
  });

  await test.step("Settings draws the changes, and brings a cut back", async () => {
    await page.goto("/settings#wording");
    const chart = region(page, "How much you changed");
    await chart.getByText("Each letter").click();
    await expect(chart.getByRole("row")).toContainText(["Words changed", /Nimbrel.*%/, /Corvid.*%/]);
    await expectAccessible(page);
    await button(page, "Bring back").click();
    await expect(button(page, "Brought back")).toBeFocused();
    await applyTo(page, "Dunlin Foods", "Priya Raman");
    await expect(letterOn(page)).toContainText("data dictionary");
  });
});

test("on a phone the list is in view, the setting keeps it, and Undo takes it back", async ({ page }) => {
  await letterOn(page).evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "\n\nP.S. I am happy to start at short notice.");
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.setViewportSize(PHONE);
  await page.getByRole("tab", { name: "Draft" }).click();
  await button(page, "Approve").click();
  await expect(offers(page).getByRole("heading")).toBeInViewport();
  await expect(button(page, "Keep my wording")).toBeInViewport({ ratio: 1 });
  const inDoubt = offers(page).getByRole("checkbox", { checked: false });
  await expect(inDoubt).toHaveAccessibleDescription(/short notice.*You pasted this/);

  await page.getByRole("switch", { name: "Always keep my wording" }).click();
  await expect(offers(page)).toContainText("5 kept");
  await button(page, "Undo this approval").click();
  await expect(offers(page)).toBeHidden();
  expect(await keptTexts(page)).toEqual([]);

  await button(page, "Approve").click();
  await expect(offers(page)).toContainText("5 kept, by your setting");
  await offers(page).getByRole("checkbox", { name: "Close" }).uncheck();
  await expect(offers(page)).toContainText("4 kept");
  await button(page, "Hide this list").click();
  await button(page, "Approved").click();
  await expect(offers(page)).toContainText("4 kept");
  await expect(offers(page).getByRole("checkbox", { name: "Close" })).not.toBeChecked();
});
