import { readDocumentText } from "@sincerely/documents/files";
import { afterAll, expect, test } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { userWithLetter } from "@/lib/testing/first-letter";

const server = await startTestServer(allRoutes);
afterAll(server.close);
const { user, resume, application, draft } = await userWithLetter(server);

const download = (query) => user.get(`/api/drafts/${draft.id}/export?${query}`);

let baseRevision = draft.revision;
async function save(text) {
  const origins = [{ start: 0, end: text.length, origin: "typed" }];
  const edit = { baseRevision, cause: "edited", text, subject: null, origins };
  const response = await user.put(`/api/drafts/${draft.id}`, edit);
  expect(response.status).toBe(200);
  baseRevision = (await response.json()).revision;
}

test.each([
  ["pdf", "application/pdf"],
  ["docx", "wordprocessingml"],
])("gives the saved text as a %s, under the user's name", async (format, type) => {
  await save(`Dear team,\n\nThis line was typed for the ${format}.`);
  const response = await download(`format=${format}&paper=letter`);
  expect(response.headers.get("content-type")).toContain(type);
  const text = await readDocumentText(new Uint8Array(await response.arrayBuffer()));
  expect(text).toContain(resume.content.email);
  expect(text).toContain(`This line was typed for the ${format}.`);
});

test("a company's name stays text in the header", async () => {
  await user.patch(`/api/applications/${application.id}`, { company: 'Zoë "Я"; ../x' });
  expect((await download("")).headers.get("content-disposition")).toMatch(
    /^attachment; filename="[\w-]+-Zoe-_-x\.pdf"; filename\*=UTF-8''[\w%-]+-Zo%C3%AB-%D0%AF-x\.pdf$/,
  );
});

test("a script that the PDF lacks points to DOCX", async () => {
  await save("Dear 田中,");
  expect(await (await download("format=pdf")).json()).toEqual({
    error: { code: "unsupported-script", message: expect.stringContaining("DOCX") },
  });
  expect((await download("format=docx")).status).toBe(200);
});

test.each(["format=odt", "paper=a3"])("refuses %s", async (query) => {
  expect((await download(query)).status).toBe(400);
});
