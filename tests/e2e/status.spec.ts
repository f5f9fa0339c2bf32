import { expect, expectAccessible, test } from "./fixtures";
import { button, letterOn, startFromSample } from "./workspace-steps";

test("the status says what was checked, and leads on from what is open", async ({ page }) => {
  const checks = page.getByRole("region", { name: "Checks" });
  await startFromSample(page);
  await expect(checks).toContainText("Figures, names, dates and credentials were held against your resume");
  await expect(checks).toContainText("Meaning was not checked");
  await expect(checks).toContainText(/the reading models/i);

  await letterOn(page).fill("Unfortunately, the job description was not included.");
  await expect(checks).toContainText("This is not yet a real cover letter");
  await expect(checks).toContainText("too short to send");
  await expectAccessible(page);

  await button(page, "Add to it in the Job tab").press("Enter");
  await expect(page.getByRole("tab", { name: "Job" })).toBeFocused();
  await page.getByRole("tab", { name: "Cover letter" }).click();
  await button(page, "Write another version").click();
  await expect(letterOn(page)).toContainText("Larkspur Energy");
  await expect(checks).not.toContainText("not yet a real");
});
