import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { postOf } from "../../apps/web/lib/testing/own-words";
import { expect, expectAccessible, test } from "./fixtures";
import { button, letterOn, say } from "./workspace-steps";

const caseFile = (name: string) => readFileSync(new URL(`../cases/data-analyst/${name}`, import.meta.url), "utf8");
const answerOn = (page: Page) => page.getByRole("textbox", { name: "Answer", exact: true });

async function applyTo(page: Page, company: string) {
  await page.goto("/");
  await say(page, postOf(caseFile("job.txt"), company, "Dana Whitlock"));
  await expect(letterOn(page)).toContainText(company);
}

test("an approved answer comes back on the next form, and is edited and deleted in Profile", async ({
  page,
  baseURL,
}) => {
  const headers = { origin: baseURL ?? "" };
  await expect(await page.request.post("/api/resumes", { data: caseFile("resume.txt"), headers })).toBeOK();
  await applyTo(page, "Nimbrel Logistics");
  await say(page, 'Answer this: "Are you authorised to work in the UK?"');
  await expect(page.getByText("What is your answer")).toBeVisible();
  await say(page, "Yes, I have settled status. I can send the share code whenever it is needed.");
  await expect(answerOn(page)).toContainText("settled status");
  await button(page, "Approve").click();
  await expect(page.getByText("Saved for the next form that asks this.")).toBeVisible();

  await applyTo(page, "Corvane Freight");
  await say(page, 'Answer this: "Do you have the right to work in the United Kingdom?" in 10 words');
  await expect(answerOn(page)).toHaveText("Yes, I have settled status.");
  await expect(page.getByText("To fit 10 words, I cut")).toBeVisible();

  await say(page, 'Answer this: "Are you legally authorised to work?"');
  await expect(page.getByRole("blockquote")).toContainText("share code");
  await expectAccessible(page);
  await button(page, "Use my saved answer").click();
  await expect(answerOn(page)).toContainText("share code");

  await page.setViewportSize({ width: 375, height: 667 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/profile#answers");
  await expect(button(page, "Edit answer")).toBeInViewport();
  await button(page, "Edit answer").click();
  await page.getByRole("textbox", { name: "Your answer" }).fill("Yes, I am a citizen.");
  await expectAccessible(page);
  await button(page, "Save answer").click();
  await expect(button(page, "Edit answer")).toBeFocused();
  await expect(page.locator("#answers")).toContainText("I am a citizen");
  await button(page, "Delete answer").click();
  await page.getByRole("button", { name: "Delete answer" }).last().click();
  await expect(page.locator("#answers")).toContainText("None yet");
});
