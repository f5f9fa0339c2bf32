import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { acceptChanges, expectNews, openPlan, planPart, seeLetter } from "./plan-steps";
import { button, letterOn, say, startFromSample, TALL_SCREEN, typeAtEnd } from "./workspace-steps";

test.use(TALL_SCREEN);

const EDIT = "P.S. I can visit any morning.";
const MOTIVE = "I rent my flat, and I have wanted solar power for years.";
const STORY =
  "One winter the whole queue was on fire. I sat with every agent for a day, and we sorted it out together.";
const SECOND_POST = `Support Team Lead at Quillon Books

About us
Quillon Books sells second-hand books online to readers in twelve countries.

What you will do
- Lead and coach a team of six support agents
- Bring down response times across chat and email

Requirements
- 3+ years in customer support
- Experience with Zendesk

How to apply
Send your resume and a cover letter.`;

const log = (page: Page) => page.getByRole("log");
const stories = (page: Page) => page.getByRole("region", { name: "Your stories" });
const WHY = /why this employer/i;
const WHAT_HAPPENED = /what happened/i;

test("the letter comes first, then two questions, and the answers leave the user's edit alone", async ({ page }) => {
  await startFromSample(page);
  await expect(log(page)).toContainText(WHY);
  await expect(log(page)).not.toContainText(WHAT_HAPPENED);
  await typeAtEnd(page, `\n\n${EDIT}`);

  await say(page, "i rent my flat, and i have wanted solar power for years");
  await expect(page.getByRole("region", { name: "Revision" })).toContainText("wanted solar power");
  await expect(letterOn(page)).not.toContainText("wanted solar power");
  await expectAccessible(page);
  await acceptChanges(page);
  await expect(letterOn(page)).toContainText(MOTIVE);

  await expect(log(page)).toContainText(WHAT_HAPPENED);
  await say(page, STORY);
  await expect(log(page)).toContainText("Kept with your stories");
  await acceptChanges(page);
  await expect(button(page, "Skip")).toBeHidden();

  await page.reload();
  for (const words of [MOTIVE, STORY, EDIT]) await expect(letterOn(page)).toContainText(words);
  await openPlan(page);
  await expect(page.getByLabel("Your reason")).toHaveValue(/wanted solar power/);
  await expect(planPart(page, "A story")).toContainText(STORY);
});

test("each question can be skipped, and no third follows", async ({ page }) => {
  await startFromSample(page);
  await expect(button(page, "Skip")).toBeEnabled();
  const letter = await letterOn(page).innerText();
  await button(page, "Skip").click();
  await expect(log(page)).toContainText(WHAT_HAPPENED);
  await button(page, "Skip").click();
  await expect(button(page, "Skip")).toBeHidden();
  await expect(button(page, "Send")).toBeVisible();
  await expect(button(page, "Accept")).toBeHidden();
  await expect(letterOn(page)).toHaveText(letter, { useInnerText: true });
});

test("on a phone an answer brings up its change, and the Chat tab says that a question waits", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await startFromSample(page);
  for (const answer of [MOTIVE, STORY]) {
    await page.getByRole("tab", { name: "Chat 1 question" }).click();
    await expect(button(page, "Skip")).toBeInViewport();
    await say(page, answer);
    await expect(page.getByRole("region", { name: "Revision" })).toBeInViewport();
    await expectAccessible(page);
    await acceptChanges(page);
    await expect(letterOn(page)).toContainText(answer.slice(-30));
  }
  await expect(page.getByRole("tab", { name: "Chat", exact: true })).toBeVisible();
});

test("a story stands with its fact in Profile, is offered for a second post, and can be deleted", async ({ page }) => {
  const part = planPart(page, "A story");
  await startFromSample(page);
  await openPlan(page);
  const fact = await part.locator("q").innerText();
  await part.getByRole("textbox", { name: WHAT_HAPPENED }).fill(STORY);
  await button(page, "Save story").click();
  await expectNews(page, "Your story is saved.");
  await expect(part).toBeFocused();

  await page.getByRole("link", { name: "Edit your stories in Profile" }).click();
  await expect(stories(page).getByRole("listitem")).toHaveText(fact + STORY);
  await expect(stories(page)).toBeInViewport();
  await expect(page.getByRole("region", { name: "Facts in your own words" })).not.toContainText(STORY);

  const edited = STORY.replace("winter", "summer");
  await button(page, "Edit story").click();
  await page.getByLabel("Your story", { exact: true }).fill(edited);
  await page.route("**/api/notes/*", (route) => route.abort());
  await button(page, "Save story").click();
  await expect(stories(page).getByRole("alert")).toContainText("could not be reached");
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Save story").click();
  await expect(button(page, "Edit story")).toBeFocused();

  await page.goto("/");
  await say(page, SECOND_POST);
  await expect(letterOn(page)).toContainText("Quillon Books");
  await openPlan(page);
  await expect(part.getByText(edited)).toBeVisible();
  await part.getByRole("button", { name: "Pin", exact: true }).click();
  await expectNews(page, "Pinned.");
  await expect(part.getByRole("button", { name: "Leave out" })).toBeVisible();
  await page.getByRole("tab", { name: "Cover letter" }).click();
  await expect(letterOn(page)).toContainText(edited);

  await page.getByRole("link", { name: "Profile", exact: true }).click();
  await button(page, "Delete story").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete story" }).click();
  await expect(stories(page)).toContainText("None yet");
  await expect(page.locator("#stories")).toBeFocused();
  await page.goBack();
  await openPlan(page);
  await expect(part).not.toContainText(edited);
});

test("a career gap is spoken of only while the user has a sentence for it", async ({ page }) => {
  const gap = "I took a year out to care for my father.";
  await startFromSample(page);
  await openPlan(page);
  await page.getByRole("button", { name: /career gap or change/ }).click();
  await page.keyboard.type(gap);
  await button(page, "Save").click();
  await seeLetter(page);
  await expect(letterOn(page)).toContainText(gap);

  await openPlan(page);
  await button(page, "Remove this sentence").click();
  await expectNews(page, "Your sentence is removed.");
  await seeLetter(page);
  await expect(letterOn(page)).not.toContainText(gap);
});
