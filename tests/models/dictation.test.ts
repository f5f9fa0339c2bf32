import { join } from "node:path";
import { chromium, expect as expectPage } from "@playwright/test";
import { pullModel, requireModel } from "@sincerely/models/downloads";
import { expect, it, onTestFinished } from "vitest";
import { draftMicrophone, storedDraft } from "../e2e/dictation-steps";
import { speakingChromium } from "../e2e/fake-microphone";
import { serveAlone } from "../e2e/model-server";
import { button, letterOn, startFromSample, TALL_SCREEN } from "../e2e/workspace-steps";
import { MODEL_CACHE } from "./model-cache";

// No spoken command is among them: the small model now and then hears this voice's "New paragraph" as "You paragraph".
const PHRASES = [
  "I was very happy working with the people at Fernbrook Grocers.",
  "Thank you for your time and I hope to hear from you next week.",
];
const SLOW = { timeout: 120_000 };

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** A small model may mishear a synthetic voice, but it must not lose or double a phrase. */
function expectNearly(heard, spoken) {
  const [got, said] = [wordsOf(heard), wordsOf(spoken)];
  expect(said.filter((word) => !got.includes(word)).length, heard).toBeLessThanOrEqual(3);
  expect(Math.abs(got.length - said.length), heard).toBeLessThanOrEqual(2);
}

it("takes speech from the microphone, through the real recogniser, into the editor", async () => {
  const model = requireModel("speech");
  await pullModel(MODEL_CACHE, model);
  const server = await serveAlone({ SINCERELY_SPEECH_FOLDER: join(MODEL_CACHE, "models", model.repository) });
  onTestFinished(() => server.stop());
  const browser = await chromium.launch(speakingChromium(PHRASES.join('<break time="2s"/>')));
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ ...TALL_SCREEN, baseURL: server.url });
  const data = { name: "Test Account", email: "test@example.com", password: "a long enough password" };
  await page.request.post("/api/auth/sign-up/email", { data, headers: { origin: server.url } });
  await startFromSample(page);
  await letterOn(page).press("ControlOrMeta+a");
  await page.keyboard.type("Hello.");

  const dictated = async () => (await storedDraft(page)).dictated;
  await draftMicrophone(page).click();
  await expect.poll(dictated, SLOW).toMatch(/(?:\S+ ){21}/);
  await page.keyboard.press("Escape");
  await expectPage(draftMicrophone(page)).toHaveAttribute("aria-disabled", "false", SLOW);

  const whole = await storedDraft(page);
  expect(whole.text).toBe(`Hello.${whole.dictated}`);
  const [first, second] = whole.dictated.split(/(?<=Grocers\W?) /);
  expect(first).toContain("Fernbrook Grocers");
  expectNearly(first, PHRASES[0]);
  expectNearly(second, PHRASES[1]);

  await button(page, "Undo").click();
  await expect.poll(dictated, SLOW).toBe(first);
});
