import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, letterOn, say, startFromSample } from "./workspace-steps";

const RESUME = `Ada Example
ada@example.com

Experience

Head Baker at Crumb Bakery, 2019 to present
- Cut flour waste by 18% in one year.
- Trained six apprentices.

Porter at Dock Hotel, 2015 to 2019
- Carried bags for 200 guests a week.

Career break, 2014 to 2015
- Cared for a parent.
`;

const POST = `Job title: Pastry Chef

Our client is hiring. This search is confidential.

Requirements
- Three years of baking
- Training apprentices`;

const position = (title: string | null, employer: string | null, achievements: string[], doubtful: string[] = []) => ({
  title,
  employer,
  start: null,
  end: null,
  location: null,
  achievements,
  doubtful,
});

const MISREAD = [
  position("Crumb Bakery", "Head Baker", ["Cut flour waste by 18% in one year."], ["title", "employer"]),
  position(null, null, [
    "Trained six apprentices.",
    "Porter at Dock Hotel, 2015 to 2019",
    "Carried bags for 200 guests a week.",
  ]),
  position(null, "Career break", ["Cared for a parent."], ["employer"]),
];

const reviewOn = (page: Page) => page.getByRole("dialog", { name: "Check what was read" });
const card = (page: Page, name: string) => reviewOn(page).getByRole("group", { name, exact: true });
const press = (within: Locator, name: string) => within.getByRole("button", { name }).click();
const stored = async (page: Page) => (await (await page.request.get("/api/profile")).json()).resumes[0].content;

/** Stores a wrong reading with its marks, so that no test depends on what the reader doubts. */
async function addMisread(page: Page, origin = "") {
  const headers = { origin };
  const { id, content } = await (await page.request.post("/api/resumes", { headers, data: RESUME })).json();
  const data = { content: { ...content, doubtful: [], sections: [], positions: MISREAD } };
  await expect(await page.request.patch(`/api/resumes/${id}`, { headers, data })).toBeOK();
}

/** Marks the job in a data file and imports that, since no route sets a mark. */
async function addDoubtfulJob(page: Page, origin = "") {
  const headers = { origin };
  await startFromSample(page);
  const data = await (await page.request.get("/api/user/data")).json();
  const [application] = data.applications;
  const candidates = { company: ["Larkspur Energy", "Portland"] };
  Object.assign(application.job, { company: null, doubtful: ["role", "company"], candidates });
  const asks = { topic: "company", candidates: candidates.company };
  const parts = application.chat.at(-1).parts;
  parts.find(({ type }: { type: string }) => type === "tool-saveJob").output.asks = asks;
  await page.goto("/profile");
  await page.request.delete(`/api/applications/${application.id}`, { headers });
  await expect(await page.request.post("/api/user/data", { headers, data })).toBeOK();
  const [{ id }] = (await (await page.request.get("/api/applications")).json()).applications;
  await page.goto(`/applications/${id}`);
  return async () => (await (await page.request.get(`/api/applications/${id}`)).json()).job;
}

test("a misread resume is put right a click at a time, with undo", async ({ page, baseURL }) => {
  await addMisread(page, baseURL);
  await page.goto("/profile");
  await expect(page.getByText("3 names may be misread")).toBeVisible();
  await button(page, "Check what was read").click();
  const marks = reviewOn(page).getByRole("region", { name: "Your original" }).getByRole("img");
  await expect(marks).toHaveCount(3);
  const title = card(page, "Crumb Bakery at Head Baker").getByLabel("Title");
  await expect(title).toHaveAccessibleDescription(/May be misread/);
  await expectAccessible(page);

  await expect(card(page, "Crumb Bakery at Head Baker")).toBeFocused();
  await press(reviewOn(page), "Next mark");
  await expect(card(page, "Career break")).toBeFocused();
  await press(card(page, "Crumb Bakery at Head Baker"), "Swap title and employer");
  await expect(marks).toHaveCount(1);
  await press(reviewOn(page), "Split at: Porter");
  await expect(card(page, "Porter at Dock Hotel")).toBeFocused();
  await press(card(page, "New position"), "Merge with above");
  await press(card(page, "Porter at Dock Hotel"), "Not a job");
  await press(reviewOn(page), "Undo");
  await press(card(page, "Career break"), "Not a job");
  await press(reviewOn(page), "Looks right");

  await expect(reviewOn(page)).toBeHidden();
  await expect(button(page, "Check what was read")).toBeFocused();
  await expect(page.getByText("may be misread")).toHaveCount(0);
  expect(await stored(page)).toMatchObject({
    positions: [
      { title: "Head Baker", achievements: [expect.any(String), "Trained six apprentices."], doubtful: [] },
      { title: "Porter", employer: "Dock Hotel", start: "2015", end: "2019", doubtful: [] },
    ],
    sections: [{ heading: "Other", lines: ["Career break", "Cared for a parent."] }],
  });
});

test("on a phone, skipping keeps the corrections and the other marks", async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await addMisread(page, baseURL);
  await page.goto("/");
  await button(page, "Check what was read").click();
  await expect(button(page, "Looks right")).toBeInViewport();
  await expect(reviewOn(page).getByRole("img").first()).toBeInViewport();
  await card(page, "Career break").getByLabel("Employer").fill("At home");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByText(/2 names may be misread\.Check/)).toBeVisible();
  await expect.poll(async () => (await stored(page)).positions[2]).toMatchObject({ employer: "At home", doubtful: [] });
});

test("a confirmation that cannot be saved says so, and stays open", async ({ page, context, baseURL }) => {
  await addMisread(page, baseURL);
  await page.goto("/profile");
  await button(page, "Check what was read").click();
  await context.setOffline(true);
  await button(page, "Looks right").click();
  await expect(reviewOn(page).getByRole("alert")).toContainText("not saved");
  await context.setOffline(false);
  await button(page, "Looks right").click();
  await expect(reviewOn(page)).toBeHidden();
});

test("a post comes from a file, and a non-answer does not become its company", async ({ page, baseURL }) => {
  await addMisread(page, baseURL);
  await page.goto("/");
  async function attach(text: string) {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Add a job post from a file").click();
    await (await chooser).setFiles({ name: "post.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }
  await attach("");
  await expect(page.getByText("This file is empty")).toBeVisible();
  await attach(POST);
  await expect(letterOn(page)).toContainText("Ada Example");

  await say(page, "the company is confidential");
  await expect(button(page, "Use “confidential” as the company?")).toBeVisible();
  await expect(page.getByText("Company not named · ")).toBeVisible();
  await say(page, "oatly");
  await button(page, "Use “oatly” as the company?").click();
  await expect(letterOn(page)).toContainText(/oatly/i);
});

test("the chat offers a company's candidates as buttons", async ({ page, baseURL }) => {
  const job = await addDoubtfulJob(page, baseURL);
  await press(page.getByRole("region", { name: "Chat" }), "Portland");
  await expect.poll(job).toMatchObject({ company: "Portland", doubtful: ["role"] });
});

test("the Job tab asks for each doubtful name", async ({ page, baseURL }) => {
  const job = await addDoubtfulJob(page, baseURL);
  await page.getByRole("tab", { name: "Job" }).click();
  const question = (name: string) => page.getByRole("group", { name: `What is the ${name}?` });
  await expect(question("role")).toBeVisible();
  await expectAccessible(page);
  await press(question("role"), "Skip");
  await press(question("company"), "Larkspur Energy");
  await expect(question("company")).toBeHidden();
  expect(await job()).toMatchObject({ company: "Larkspur Energy", doubtful: ["role"] });

  await page.reload();
  await page.getByRole("tab", { name: "Job" }).click();
  await question("role").getByLabel("Or type the role").fill("Grid Planner");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Corrected. The letter was rewritten.")).toBeVisible();
  expect(await job()).toMatchObject({ role: "Grid Planner", doubtful: [] });
});
