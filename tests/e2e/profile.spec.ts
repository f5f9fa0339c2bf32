import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";

const RESUME = `Ada Example
ada@example.com

Experience

Head Baker at Crumb Bakery, 2019 to present
- Cut flour waste by 18% in one year.
- Trained six apprentices.

Skills
Lamination, Sourdough
`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
const storedResume = async (page: Page) => (await (await page.request.get("/api/profile")).json()).resumes[0];

const chooseFile = (page: Page, text: string) =>
  page
    .getByLabel("Choose a resume file")
    .setInputFiles({ name: "resume.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function confirmReading(page: Page) {
  await button(page, "Looks right").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/profile");
  await field(page, "Or paste your resume").fill(RESUME);
  await button(page, "Add resume").click();
  await confirmReading(page);
  await expect(field(page, "Name")).toHaveValue("Ada Example");
});

test("what was read is shown, and corrections are kept", async ({ page }) => {
  await expect(field(page, "Employer")).toHaveValue("Crumb Bakery");
  await expectAccessible(page);

  await field(page, "Name").fill("Ada B. Example");
  await field(page, "From").fill("3/2019");
  await button(page, "Remove achievement 1").click();
  await button(page, "Add achievement").click();
  await page.keyboard.type("Opened a second shop.");
  await button(page, "Add position").click();
  await page.keyboard.type("Market trader");
  await field(page, "Add skills").fill("Costing");
  await page.keyboard.press("Enter");
  await saved(page);

  await page.reload();
  await expect(field(page, "From").last()).toHaveValue("Mar 2019");
  expect((await storedResume(page)).content).toMatchObject({
    name: "Ada B. Example",
    positions: [
      { title: "Market trader", achievements: [] },
      { start: "2019-03", achievements: ["Trained six apprentices.", "Opened a second shop."] },
    ],
    skills: ["Lamination", "Sourdough", "Costing"],
  });
});

test("removing a position can be undone", async ({ page }) => {
  await button(page, "Remove Head Baker at Crumb Bakery").click();
  await saved(page);
  expect((await storedResume(page)).content.positions).toEqual([]);
  await button(page, "Undo").click();
  await saved(page);
  expect((await storedResume(page)).content.positions).toMatchObject([{ employer: "Crumb Bakery" }]);
});

test("an unplaced line is shown and can be given its place", async ({ page, baseURL }) => {
  const { id, content } = await storedResume(page);
  const data = { content: { ...content, unplaced: ["Won a prize for rye."] } };
  await page.request.patch(`/api/resumes/${id}`, { data, headers: { origin: baseURL ?? "" } });
  await page.reload();

  await page.getByLabel("Place for Won a prize for rye.").selectOption({ label: "Head Baker at Crumb Bakery" });
  await expectAccessible(page);
  await button(page, "Move").click();
  await expect(field(page, "achievement 3")).toHaveValue("Won a prize for rye.");
  await saved(page);
  expect((await storedResume(page)).content.unplaced).toEqual([]);
});

test("a failed import keeps the resume, and a good one keeps the user's own facts", async ({ page }) => {
  await field(page, "A new fact").fill("I speak French.");
  await button(page, "Add fact").click();
  await button(page, "Edit: I speak French.").click();
  await field(page, "Change this fact").fill("I speak French and Dutch.");
  await button(page, "Save fact").click();
  await expect(field(page, "A new fact")).toHaveValue("");

  await button(page, "Replace").click();
  await chooseFile(page, "");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/earlier resume is unchanged.*empty/);
  await expectAccessible(page);
  expect((await storedResume(page)).content.name).toBe("Ada Example");

  await chooseFile(page, RESUME.replace("Crumb", "Crust"));
  await confirmReading(page);
  await expect(field(page, "Employer")).toHaveValue("Crust Bakery");
  await page.reload();
  const facts = page.getByRole("region", { name: "Facts in your own words" }).getByRole("listitem");
  await expect(facts).toHaveText(["I speak French and Dutch."]);
});

test("several resumes can be named, switched between and deleted", async ({ page }) => {
  await field(page, "What you call this resume").fill("Bakeries");
  await button(page, "Add another resume").click();
  await chooseFile(page, RESUME.replace("Head Baker", "Pastry Chef"));
  await confirmReading(page);
  await expect(field(page, "Title")).toHaveValue("Pastry Chef");

  await button(page, "Bakeries").click();
  await expect(field(page, "Title")).toHaveValue("Head Baker");
  await button(page, "Delete").click();
  await button(page, "Delete resume").click();
  await expect(field(page, "Title")).toHaveValue("Pastry Chef");
});

test("a correction made just before leaving is saved", async ({ page }) => {
  await field(page, "Phone").fill("555-0100");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect.poll(async () => (await storedResume(page)).content.phone).toBe("555-0100");
});

test("a correction that could not be saved is flagged, guarded and saved later", async ({ page, context }) => {
  await context.setOffline(true);
  await field(page, "Phone").fill("555-0100");
  await expect(page.getByText("Your corrections are not saved")).toBeVisible();

  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return dialog.dismiss();
  });
  await page.getByRole("link", { name: "Settings" }).click();
  expect(questions).toEqual([expect.stringContaining("not saved")]);

  await context.setOffline(false);
  await button(page, "Try again").click();
  await saved(page);
  expect((await storedResume(page)).content.phone).toBe("555-0100");
});

test("a date that cannot be read is flagged and the earlier one kept", async ({ page }) => {
  await field(page, "From").fill("last spring");
  await page.keyboard.press("Tab");
  await expect(field(page, "From")).toHaveAccessibleDescription(/Write it like/);
  await expect(page.getByText("Saved, except a date")).toBeVisible();
  expect((await storedResume(page)).content.positions[0].start).toBe("2019");
});
