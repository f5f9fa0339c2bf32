import { expect, test } from "./fixtures";
import { startFromSample } from "./workspace-steps";

// The fonts are found at run time, so only the built app can show that they are.
test("the built app sets the letter in both formats", async ({ page }) => {
  await startFromSample(page);
  const get = (path: string) => page.request.get(`/api/${path}`);
  const { applications } = await (await get("applications")).json();
  const { drafts } = await (await get(`applications/${applications[0].id}`)).json();
  for (const [format, mark] of Object.entries({ pdf: "NotoSerif-Regular", docx: "word/document.xml" })) {
    const file = await (await get(`drafts/${drafts[0].id}/export?format=${format}`)).body();
    expect(file.toString("latin1")).toContain(mark);
  }
});
