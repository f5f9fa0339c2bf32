import type { Page } from "@playwright/test";
import {
  chatMicrophone,
  draftMicrophone,
  expectTracks,
  fakeRecogniser,
  skipAhead,
  storedDraft,
  unplug,
  watchMicrophone,
} from "./dictation-steps";
import { speakingChromium } from "./fake-microphone";
import { expect, expectAccessible, test } from "./fixtures";
import { button, expectSaved, letterOn, messageBox, startFromSample, TALL_SCREEN } from "./workspace-steps";

// A short phrase that settles by itself, then speech that lasts until a test stops it.
const SPEECH = `Hello there. <break time="2s"/> ${"and we went along the road all morning ".repeat(12)}`;

test.use({ ...TALL_SCREEN, launchOptions: speakingChromium(SPEECH) });
test.beforeEach(({ page }) => watchMicrophone(page));

const alert = (page: Page) => page.getByRole("main").getByRole("alert");
const grey = (page: Page, text: string) => page.locator("[aria-hidden=true]").getByText(text);

/** Leaves "First words." settled, and "Second words." in grey. */
async function speakInto(page: Page, place: "chat" | "draft", origin: string | null = null) {
  const recogniser = await fakeRecogniser(page, "First words.", origin);
  await (place === "chat" ? chatMicrophone(page) : draftMicrophone(page)).click();
  if (place === "chat") await expect(messageBox(page)).toHaveValue(/first words/i);
  else await expect.poll(async () => (await storedDraft(page)).dictated).toMatch(/first words/i);
  recogniser.text = "Second words.";
  await expect(grey(page, "Second words.")).toBeVisible();
  return recogniser;
}

function holdBack(recogniser: { hold: Promise<void> }): () => void {
  let release = () => {};
  recogniser.hold = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

test("speech lands at the cursor in the chat box, one undo step for each phrase", async ({ page }) => {
  await page.goto("/");
  await messageBox(page).pressSequentially("Typed. End.");
  for (const _ of "End.") await page.keyboard.press("ArrowLeft");
  const { recordings } = await speakInto(page, "chat");
  await expect(messageBox(page)).toHaveValue("Typed. First words. End.");
  await page.keyboard.press("Escape");
  await expect(messageBox(page)).toHaveValue("Typed. First words. Second words. End.");
  await expect(grey(page, "Second words.")).toBeHidden();
  await expectTracks(page, ["ended"]);
  expect(recordings[0]?.readUInt32LE(24)).toBe(16_000);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(messageBox(page)).toHaveValue("Typed. First words. End.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(messageBox(page)).toHaveValue("Typed. End.");
});

test("it says where remote audio goes, and is accessible while it listens", async ({ page }) => {
  await page.goto("/");
  await speakInto(page, "chat", "https://speech.example.com");
  await expect(page.getByText("Your audio is sent to https://speech.example.com.")).toBeVisible();
  await expect(chatMicrophone(page)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
});

test("with no application open, names come from the resume", async ({ page }) => {
  await page.goto("/");
  await button(page, "Try a sample").click();
  await expect(messageBox(page)).toHaveValue(/Larkspur/);
  await messageBox(page).clear();
  await fakeRecogniser(page, "I worked at Fern Brook grocers.");
  await chatMicrophone(page).click();
  await expect(messageBox(page)).toHaveValue("I worked at Fernbrook Grocers.");
});

test("sending in mid-speech waits for the last words", async ({ page }) => {
  await startFromSample(page);
  await speakInto(page, "chat");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").getByText("First words. Second words.")).toBeVisible();
  await expect(messageBox(page)).toHaveValue("");
  await expectTracks(page, ["ended"]);
});

test("grey text is never saved, and a second microphone ends the first one's take", async ({ page }) => {
  await startFromSample(page);
  await speakInto(page, "draft");
  await expectSaved(page);
  expect((await storedDraft(page)).text).toContain(". First words.\n\nSincerely");
  await expectAccessible(page);

  await chatMicrophone(page).click();
  await expectTracks(page, ["ended", "live"]);
  await expect.poll(async () => (await storedDraft(page)).dictated).toMatch(/^\s*first words\. Second words\./i);
  await expect(draftMicrophone(page)).toHaveAttribute("aria-pressed", "false");
});

test("words that settle after the user has left reach their own draft", async ({ page }) => {
  await startFromSample(page);
  const address = page.url();
  const release = holdBack(await speakInto(page, "draft"));
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(letterOn(page)).toBeHidden();
  await expectTracks(page, ["ended"]);
  release();
  await expect.poll(async () => (await storedDraft(page, address)).dictated).toMatch(/first words\. Second words\.$/i);
});

test("words that settle after the user has left wait in their own chat", async ({ page }) => {
  await startFromSample(page);
  const release = holdBack(await speakInto(page, "chat"));
  await page.getByRole("link", { name: "New application" }).click();
  await expect(letterOn(page)).toBeHidden();
  const answered = page.waitForResponse("/api/transcribe");
  release();
  await answered;
  await expect(messageBox(page)).toHaveValue("");
  await page.goBack();
  await expect(messageBox(page)).toHaveValue("First words. Second words.");
  await expectTracks(page, ["ended"]);
});

test("on a phone, turning to the other tab stops the take and keeps its words", async ({ page }) => {
  await startFromSample(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.getByRole("tab", { name: "Chat" }).click();
  await speakInto(page, "chat");
  await page.getByRole("tab", { name: "Draft", exact: true }).click();
  await expectTracks(page, ["ended"]);
  await expect(page.locator("textarea[aria-label=Message]")).toHaveValue("First words. Second words.");
  await expect(letterOn(page)).not.toContainText("Second words");
});

test("a failed request keeps the words, and holds back a message that may lack some", async ({ page }) => {
  await page.goto("/");
  (await speakInto(page, "chat")).failing = true;
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("The speech server failed.");
  await expect(page.getByText("Writing down the rest")).toBeHidden();
  await expect(messageBox(page)).toHaveValue("First words. Second words.");
  await expectAccessible(page);
});

test("a failed request stops the listening", async ({ page }) => {
  await page.goto("/");
  (await fakeRecogniser(page, "")).failing = true;
  await chatMicrophone(page).click();
  await expect(alert(page)).toContainText("The speech server failed.");
  await expectTracks(page, ["ended"]);
});

test("an unplugged microphone keeps what was said", async ({ page }) => {
  await page.goto("/");
  await speakInto(page, "chat");
  await unplug(page);
  await expect(alert(page)).toContainText("The microphone was disconnected");
  await expect(messageBox(page)).toHaveValue("First words. Second words.");
});

test("a take ends at ten minutes, and keeps what was said", async ({ page }) => {
  await skipAhead(page, 592);
  await page.goto("/");
  await fakeRecogniser(page, "Last words.");
  await chatMicrophone(page).click();
  await expect(messageBox(page)).toHaveValue(/^Last words\./);
  await expect(page.getByText("Dictation stops after 10 minutes.")).toBeVisible();
  await expectTracks(page, ["ended"]);
});

test("a take with no words says so", async ({ page }) => {
  await page.goto("/");
  await fakeRecogniser(page, "");
  await chatMicrophone(page).click();
  await expect(page.getByText("Listening…")).toBeVisible();
  await chatMicrophone(page).click();
  await expect(page.getByText("No words were heard.")).toBeVisible();
  await button(page, "Dismiss").click();
  await expect(page.getByText("No words were heard.")).toBeHidden();
});

test("without the model it points to Settings, and never opens the microphone", async ({ page }) => {
  await page.goto("/");
  await chatMicrophone(page).click();
  await expect(alert(page)).toContainText("The speech model is not downloaded yet.");
  await expect(alert(page).getByRole("link", { name: "Open Settings" })).toHaveAttribute(
    "href",
    "/settings#local-models",
  );
  await expectTracks(page, []);
  await expectAccessible(page);
});
