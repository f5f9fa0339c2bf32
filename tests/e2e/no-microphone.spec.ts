import { chatMicrophone, fakeRecogniser } from "./dictation-steps";
import { refusingChromium } from "./fake-microphone";
import { expect, test } from "./fixtures";

test.use({ launchOptions: refusingChromium() });

test("a microphone that is denied, missing or on an insecure page gets its own remedy", async ({ page }) => {
  const alert = page.getByRole("main").getByRole("alert");
  await page.goto("/");
  await fakeRecogniser(page, "");
  await chatMicrophone(page).click();
  await expect(alert).toContainText("The microphone is blocked. Allow it");

  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await chatMicrophone(page).click();
  await expect(alert).toContainText("No microphone was found. Connect one");

  await page.evaluate(() => void Object.defineProperty(window, "isSecureContext", { value: false }));
  await chatMicrophone(page).click();
  await expect(alert).toContainText("only on a secure page");
});
