import { test as signedOut } from "@playwright/test";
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

const RESUME = `Imani Okafor
imani.okafor@example.com

EXPERIENCE

Warehouse Supervisor, Redfern Logistics
April 2021 - Present
- Led a night shift of 18 pickers and packers
- Cut picking errors by 31% with barcode checks at each packing station
- Trained 25 new starters in forklift safety

Stock Controller, Halden Foods
May 2018 - March 2021
- Raised inventory accuracy from 92% to 99% through weekly cycle counts

SKILLS
Inventory control, forklift safety, Excel`;

const POST = `Warehouse Manager at Copperline Supply

Copperline Supply delivers plumbing parts to tradespeople.

Responsibilities
- Lead the warehouse team across two shifts
- Keep inventory accurate and picking errors low

Requirements
- 3+ years of experience leading a warehouse team
- Experience with inventory control and safety training

To apply, send your resume and a cover letter.`;

const BULLET = /^[-•] /;
const MARKER = "zorblequist";
const CASUAL_WRITING = `Hey Sam! Thanks a lot for the notes. I've read them twice. They're great. I think we'll go with plan two.
It's cheap. It's quick. The ${MARKER} thing can wait. Let's talk on Friday. I'll bring cake!
Oh, and the van's fixed. It wasn't the clutch. Just a loose wire. Lucky us! I can't wait to get going. See you soon.`;

signedOut.use(TALL_SCREEN);

signedOut("a job seeker goes from no account to a letter in their own style", async ({ page, context }) => {
  const step = signedOut.step;
  const letter = letterOn(page);
  const styleCard = page.getByRole("region", { name: "Your writing style" });
  const sent: string[] = [];
  context.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));

  await step("creates an account and adds a resume", async () => {
    const account = newAccount();
    await page.goto("/");
    await expect(page).toHaveURL("/sign-in");
    // Only the very first visitor starts on the form that creates an account.
    if (await button(page, "Create an account").isVisible()) await button(page, "Create an account").click();
    await expect(button(page, "Create account")).toBeEnabled();
    await page.getByLabel("Email").fill(account.email);
    await page.getByLabel("Password", { exact: true }).fill(account.password);
    await button(page, "Create account").click();
    await expect(button(page, "Try a sample")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Add your resume").click();
    const file = { name: "resume.txt", mimeType: "text/plain", buffer: Buffer.from(RESUME) };
    await page.getByLabel("Choose a resume file").setInputFiles(file);
    await expect(page.getByRole("region", { name: "Your original" })).toContainText("Imani Okafor");
    await button(page, "Looks right").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("heading", { name: "Which job are you going for?" })).toBeVisible();
  });

  await step("pastes a post and gets a letter", async () => {
    await say(page, POST);
    await expect(page).toHaveURL(/\/applications\/[\w-]+$/);
    for (const words of ["Warehouse Manager", "Copperline Supply", "Imani Okafor"]) {
      await expect(letter).toContainText(words);
    }
    await expect(page.getByText("Written by the built-in writer")).toBeVisible();
    await expect(page.getByRole("navigation", { name: "Applications" })).toContainText("Copperline Supply");
  });

  await step("edits and approves it", async () => {
    await typeAtEnd(page, "\n\nP.S. I am happy to visit the warehouse any morning.");
    await button(page, "Approve").click();
    await expect(styleCard).toContainText("Still learning");
    await expect(styleCard).not.toContainText("warehouse");
    await expect(button(page, "Approved")).toBeVisible();
    await styleCard.getByRole("button", { name: "Warmer" }).click();
    await expect(styleCard).toContainText("Warmer, from your next letter on.");
    await expect(styleCard).toContainText("set by you");
    await expectAccessible(page);
  });

  await step("offers a sample in the chat, which never leaves the browser", async () => {
    await say(page, `Here's how I write: ${CASUAL_WRITING}`);
    await expect(page.getByRole("textbox", { name: "Your writing" })).toHaveValue(CASUAL_WRITING);
    await button(page, "Learn my style").click();
    await expect(page.getByText("Learned from your writing")).toBeVisible();
    await expect(page.getByText(MARKER)).toHaveCount(0);
    await expect(messageBox(page)).toBeEmpty();
  });

  await step("nudges the style in Settings, and the next draft follows", async () => {
    await expect(letter.getByText(BULLET)).toHaveCount(0);
    await page.getByRole("link", { name: "Settings", exact: true }).click();
    for (const shape of ["first", "second"]) {
      const saved = page.waitForResponse((response) => response.request().method() === "PATCH");
      await button(page, "More bullets").click();
      expect((await saved).ok(), `the ${shape} nudge`).toBe(true);
    }
    await page.goBack();
    await button(page, "Another version").click();
    await expect(page.getByRole("log")).toContainText("in your style");
    await expect(letter.getByText(BULLET).first()).toBeVisible();
  });

  await step("finds the chat and the drafts after a reload", async () => {
    const text = await letter.innerText();
    await button(page, "Write an outreach message").click();
    await expect(page.getByRole("textbox", { name: "Outreach message" })).toContainText("Copperline Supply");
    await expect(button(page, "Send")).toBeVisible();
    await page.reload();
    await expect(letter).toHaveText(text, { useInnerText: true });
    await expect(page.getByRole("tab", { name: "Outreach message" })).toBeVisible();
    await expect(page.getByRole("log")).toContainText("Job saved");
    await expect(page.getByRole("log")).toContainText("Another version");
  });

  expect(sent.filter((request) => request.includes("/writing-style/samples"))).toHaveLength(1);
  expect(sent.filter((request) => request.includes(MARKER))).toEqual([]);
});

test("a long paste gets a question before anything is sent", async ({ page }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  const paste = `${CASUAL_WRITING}\n${CASUAL_WRITING}`;
  await page.goto("/");
  await expect(button(page, "Try a sample")).toBeVisible();
  await say(page, paste);
  await expect(page.getByRole("dialog", { name: "What did you paste?" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(messageBox(page)).toHaveValue(paste);

  await messageBox(page).press("Enter");
  await page.getByRole("button", { name: "My own writing" }).click();
  await button(page, "Learn my style").click();
  await expect(page.getByText("Learned from your writing")).toBeVisible();
  expect(sent.join()).not.toContain(MARKER);
});

test("a post pasted before any resume gets its letter once there is one", async ({ page }) => {
  await page.goto("/");
  await expect(button(page, "Try a sample")).toBeVisible();
  await say(page, POST);
  await expect(page).toHaveURL(/applications/);
  await say(page, RESUME);
  await page.getByRole("button", { name: "My resume" }).click();
  await button(page, "Add resume").click();
  await button(page, "Skip for now").click();
  await expect(letterOn(page)).toContainText("Imani Okafor");
});

test("Copy and “looks good” both approve", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const styleCard = page.getByRole("region", { name: "Your writing style" });
  await startFromSample(page);
  await button(page, "Copy").click();
  await expect(styleCard).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Maya Lindqvist");

  await button(page, "Hide your writing style").click();
  await page.getByTitle("Copy and approve").click();
  await expect(page.getByTitle("Copy and approve")).toBeEnabled();
  await expect(styleCard, "an approved draft is not approved again").toBeHidden();
  await typeAtEnd(page, "\nP.S. Thanks for reading.");
  await expect(button(page, "Approve")).toBeVisible();
  await say(page, "looks good");
  await expect(styleCard).toBeVisible();
  await expect(button(page, "Approved")).toBeVisible();
  await expectSaved(page);
});
