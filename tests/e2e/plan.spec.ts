import type { Locator, Page } from "@playwright/test";
import { allowCuttingOff, cutOffSaving, restoreSaving } from "./account-steps";
import { expect, expectAccessible, test } from "./fixtures";
import { acceptChanges, expectNews, openPlan, planOn, planPart, seeLetter } from "./plan-steps";
import { button, letterOn, say, startFromSample, TALL_SCREEN, typeAtEnd } from "./workspace-steps";

test.use(TALL_SCREEN);

const EDIT = "P.S. I can visit any morning.";
const START = "Please tell us when you could start.";
const PAY = "Please state your salary expectations.";
const POST = `Warehouse Support Lead at Quillon Freight

About us
Quillon Freight moves chilled food between forty depots.

What you will do
- Answer questions from drivers and depots

Requirements
- Experience with Zendesk
- A valid forklift licence

How to apply
Send your resume and a cover letter. ${START} ${PAY}`;

const bring = (page: Page) => planPart(page, "What you bring");
const themes = (page: Page) => bring(page).locator("ol > li");
const folded = (page: Page, title: string) => bring(page).locator("details", { hasText: title });
const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).first().press("Enter");

/** The end of a row's fact, which every way of saying it keeps. */
const wordsOf = async (row: Locator) => (await row.locator("p").first().innerText()).split(" ").slice(-4).join(" ");

async function startFromPost(page: Page) {
  await startFromSample(page);
  await say(page, POST);
  await expect(letterOn(page)).toContainText("Quillon Freight");
  await openPlan(page);
}

test("leaving a fact out, putting it back and pinning it change the letter", async ({ page }) => {
  await startFromSample(page);
  await openPlan(page);
  await expectAccessible(page);
  const words = await wordsOf(themes(page).first());

  await press(themes(page), "Leave out");
  await expectNews(page, "Left out. The letter was rewritten.");
  await expect(planOn(page).locator(":focus")).toBeVisible();
  await button(page, "See the letter").click();
  await expect(page.getByRole("tab", { name: "Cover letter" })).toBeFocused();
  await expect(letterOn(page)).not.toContainText(words);

  await openPlan(page);
  await folded(page, "Left out").locator("summary").click();
  await expectAccessible(page);
  await press(folded(page, "Left out"), "Put back");
  await expectNews(page, "No longer left out.");
  await seeLetter(page);
  await expect(letterOn(page)).toContainText(words);

  await say(page, POST);
  await expect(letterOn(page)).toContainText("Quillon Freight");
  const letter = await letterOn(page).innerText();
  await openPlan(page);
  const others = folded(page, "Other facts");
  await others.locator("summary").click();
  const other = await wordsOf(others);
  expect(letter).not.toContain(other);
  await press(others, "Pin");
  await expectNews(page, "Pinned. The letter was rewritten.");
  await seeLetter(page);
  await expect(letterOn(page)).toContainText(other);

  await page.reload();
  await openPlan(page);
  await expect(themes(page).filter({ hasText: other })).toContainText("Pinned");
  await press(themes(page), "Unpin");
  await expectNews(page, "Unpinned.");
  await seeLetter(page);
  await expect(letterOn(page)).not.toContainText(other);
});

test("a theme is moved with the keyboard, keeps the focus, and moves in the letter", async ({ page }) => {
  await startFromSample(page);
  await openPlan(page);
  const [first, second] = [await wordsOf(themes(page).nth(0)), await wordsOf(themes(page).nth(1))];
  const moved = themes(page).filter({ hasText: first });
  await expect(moved.getByRole("button", { name: "Move up" })).toBeDisabled();

  await press(moved, "Move down");
  await expectNews(page, /Moved to place 2 of \d\. The letter was rewritten\./);
  await expect(themes(page).nth(1)).toContainText(first);
  await expect(moved.getByRole("button", { name: "Move down" })).toBeFocused();
  await seeLetter(page);
  await expect.poll(async () => (await letterOn(page).innerText()).split(second)[1]).toContain(first);
});

test("a letter that the user is typing in is saved first, and gets a change to accept", async ({ page, context }) => {
  await allowCuttingOff(context);
  await startFromSample(page);
  await cutOffSaving(page);
  await typeAtEnd(page, `\n\n${EDIT}`);
  await openPlan(page);
  const words = await wordsOf(themes(page).first());
  await press(themes(page), "Leave out");
  await expect(page.getByRole("alert").filter({ hasText: "the plan was not changed" })).toBeVisible();
  await expectAccessible(page);

  await restoreSaving(context);
  await button(page, "Try again").click();
  await expectNews(page, "A change to the letter waits for you");
  await button(page, "See the change").click();
  await expect(letterOn(page)).toContainText(words);
  await acceptChanges(page);
  await expect(letterOn(page)).not.toContainText(words);
  await expect(letterOn(page)).toContainText(EDIT);
  await openPlan(page);
  await expect(button(page, "See the change")).toBeHidden();
});

test("“I do have this” starts empty, keeps its text through an error, and reaches the letter", async ({ page }) => {
  const sentence = "I passed my forklift test last spring.";
  const requirements = page.getByRole("region", { name: "Requirements" });
  await startFromPost(page);
  await button(page, "I do have this").click();
  await expect(requirements.getByRole("textbox")).toBeFocused();
  await expect(requirements.getByRole("textbox")).toHaveValue("");
  await page.keyboard.type(sentence);

  await page.route("**/plan", (route) => route.abort());
  await button(page, "Add and pin").click();
  await expect(requirements.getByRole("alert")).toContainText("could not be reached");
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole("tab", { name: "Cover letter" }).click();
  await openPlan(page);
  await expect(requirements.getByRole("textbox")).toHaveValue(sentence);

  await button(page, "Add and pin").click();
  await expectNews(page, "Your fact is saved and pinned.");
  await expect(requirements).toContainText("2 of 2");
  await expect(themes(page).filter({ hasText: "A valid forklift licence" })).toContainText(sentence);
  await seeLetter(page);
  await expect(letterOn(page)).toContainText(sentence);
});

test("an instruction of the post is answered in the user's sentence, or passed on", async ({ page }) => {
  const answer = "I could start on the first of March.";
  const reply = (quote: string) => planOn(page).locator("form", { hasText: quote });
  await startFromPost(page);
  await press(reply(PAY), "Pass on this");
  await expect(reply(PAY)).toContainText("You passed on this.");
  await page.getByLabel(START).fill(answer);
  await press(reply(START), "Save");
  await expectNews(page, "Your answer is saved.");
  await expectAccessible(page);
  await seeLetter(page);
  await expect(letterOn(page)).toContainText(answer);
});

test("a doubtful role stays out of the letter until it is confirmed or corrected", async ({ page }) => {
  const doubt = page.getByRole("tabpanel", { name: "Job" }).getByRole("group", { name: "What is the role?" });
  const startWithRole = async (role: string) => {
    await say(page, POST.replace("Warehouse Support Lead", role));
    await expect(page.getByRole("region", { name: "Checks" })).toContainText(`“${role}” may have been misread`);
    await expect(letterOn(page)).toContainText("the advertised role at Quillon Freight");
    await button(page, "Open the Job tab").click();
  };
  await startFromSample(page);
  await startWithRole("Yard Work");
  await expectAccessible(page);
  await press(doubt, "Yard Work");
  await expectNews(page, "Confirmed. The letter was rewritten.");
  await seeLetter(page);
  await expect(letterOn(page)).toContainText("Yard Work");

  await page.getByRole("link", { name: "New application" }).click();
  await expect(page.getByRole("heading", { name: "Which job are you going for?" })).toBeVisible();
  await startWithRole("Cold Store");
  await doubt.getByLabel("Or type the role").fill("Depot Manager");
  await page.keyboard.press("Enter");
  await expectNews(page, "Corrected. The letter was rewritten.");
  await expect(doubt).toBeHidden();
  await expect(page.getByRole("tabpanel", { name: "Job" }).locator(":focus")).toBeVisible();
  await seeLetter(page);
  await expect(letterOn(page)).toContainText("Depot Manager");
});

test("with no resume the plan takes a reason, and says what it lacks", async ({ page }) => {
  await page.goto("/");
  await say(page, POST);
  await openPlan(page);
  await expect(bring(page).getByRole("link", { name: "Add it in Profile" })).toBeVisible();
  await page.getByLabel("Your reason").fill("My father drove for you.");
  await button(page, "Save").click();
  await expectNews(page, "The letter will follow this once it is written.");
  await expectAccessible(page);
});
