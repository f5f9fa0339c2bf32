import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { makeDocx, paragraph } from "@sincerely/documents/testing/make-docx";
import { makeJapanesePdf, makePdf } from "@sincerely/documents/testing/make-pdf";
import { newAccount } from "../e2e/fixtures";
import { button, expectSaved, letterOn, startFromSample } from "../e2e/workspace-steps";
import type { Computer } from "./computer";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const VERSION = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8")).version;

const caseFile = (name: string) => join(CHECKOUT, "tests/cases/backend-engineer", name);
const SOURCES = ["--resume", caseFile("resume.txt"), "--job", caseFile("job.txt")];
const SLIP = "Dear Priya Raman,\n\nI would like to recieve your reply.\n\nSincerely,\nMaya Lindqvist";
const MAX_INSTALLED_BYTES = 100e6;
const NATIVE_OR_MAP = /\.(node|so(\.\d+)*|dylib|dll|exe|map)$/;

export function expectSmallAndPortable(installed: string): void {
  const entries = readdirSync(installed, { recursive: true, withFileTypes: true });
  const pathsOf = (chosen: typeof entries) => chosen.map((entry) => join(entry.parentPath, entry.name));
  expect(pathsOf(entries.filter((entry) => entry.isSymbolicLink() || NATIVE_OR_MAP.test(entry.name)))).toEqual([]);

  const files = pathsOf(entries.filter((entry) => entry.isFile())).map((path) => ({ path, bytes: readFileSync(path) }));
  const buildFolders = [join(CHECKOUT, "apps/web"), join(CHECKOUT, "node_modules/.pnpm"), "/tmp/git-clone"];
  const namingOne = files.filter(({ bytes }) => buildFolders.some((folder) => bytes.includes(folder)));
  expect(namingOne.map(({ path }) => path)).toEqual([]);
  expect(files.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(MAX_INSTALLED_BYTES);

  const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["Open Font License", "noto-serif", "source-serif-4", "WordNet", "SCOWL", "harper.js", "react"]) {
    expect(notices.includes(name), `a notice for ${name}`).toBe(true);
  }
}

export async function expectCommandsToWork({ run, folder }: Computer, command: string): Promise<void> {
  expect(await run(command, "--version")).toBe(`${VERSION}\n`);
  expect(await run(command, "--help")).toContain("draft");
  const { company } = JSON.parse(await run(command, "job", "--json", caseFile("job.txt")));
  expect(await run(command, "draft", ...SOURCES)).toContain(company);
  for (const file of ["letter.pdf", "letter.docx"]) {
    await run(command, "draft", ...SOURCES, "--out", file);
    expect(await run(command, "proofread", "--fix", file)).toContain(company);
  }
  writeFileSync(
    join(folder, "post.pdf"),
    await makeJapanesePdf(["Job title: Head Gardener", "Company: Elmwood Parks"]),
  );
  expect(await run(command, "job", "post.pdf")).toContain("Elmwood Parks");
  writeFileSync(join(folder, "slip.txt"), SLIP);
  expect(await run(command, "proofread", "--fix", "slip.txt")).toContain("receive");
  // Unless its patch is in the package, jschardet takes a text that starts with "BM" for a bitmap.
  writeFileSync(join(folder, "post.txt"), "BMW is hiring a Café Manager.\nCompany: BMW\nRole: Café Manager", "latin1");
  expect(await run(command, "job", "--json", "post.txt")).toContain("Café Manager");
}

export async function expectAppToWork(computer: Computer, command: string, page: Page): Promise<void> {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => {
    const isAsset = response.url().includes("/_next/");
    if (response.status() >= (isAsset ? 400 : 500)) faults.push(`${response.status()} ${response.url()}`);
  });
  const server = await computer.serve(command);
  try {
    await signUp(page);
    await writeAndExportLetter(page);
    await importResumes(page);
    await page.goto("/settings");
    await expect(page.getByRole("heading", { name: "Settings", exact: true })).toBeVisible();
    await expect(page.getByRole("region", { name: "Local models" })).toContainText("run sincerely models pull");
    expect((await page.request.get("/icon.svg")).status()).toBe(200);
    expect((await page.request.get("/no-such-page")).status()).toBe(404);
    expect(faults).toEqual([]);
  } finally {
    const { code } = await server.stop();
    const output = server.output();
    expect.soft(output).not.toMatch(/cannot find|⚠|⨯|"level":"error"/i);
    expect.soft(code, output).toBe(0);
  }
}

async function signUp(page: Page): Promise<void> {
  const account = newAccount();
  await page.goto("/");
  await expect(button(page, "Create account")).toBeEnabled();
  await page.getByLabel("Email").fill(account.email);
  await page.getByLabel("Password", { exact: true }).fill(account.password);
  await button(page, "Create account").click();
  await expect(button(page, "Try a sample")).toBeVisible();
}

async function writeAndExportLetter(page: Page): Promise<void> {
  await startFromSample(page);
  const loadedFonts = () =>
    page.evaluate(() =>
      [...document.fonts].flatMap(({ status, family }) => (status === "loaded" ? family : [])).join(),
    );
  await expect.poll(loadedFonts).toMatch(/(?=.*Inter)(?=.*Source Serif)/);

  // Harper underlines in the browser, and mends on the server.
  await letterOn(page).press("ControlOrMeta+a");
  await page.keyboard.type(SLIP);
  await expect(letterOn(page).locator(".cm-problem-language")).toHaveText(["recieve"]);
  await expectSaved(page);
  await button(page, "Get it ready").click();
  await expect(page.getByRole("region", { name: "Revision" })).toContainText("receive");

  const get = (path: string) => page.request.get(`/api/${path}`);
  const { applications } = await (await get("applications")).json();
  const { drafts } = await (await get(`applications/${applications[0].id}`)).json();
  const pdf = await (await get(`drafts/${drafts[0].id}/export?format=pdf`)).body();
  expect(pdf.toString("latin1")).toContain("NotoSerif-Regular");
}

async function importResumes(page: Page): Promise<void> {
  const lines = readFileSync(caseFile("resume.txt"), "utf8").split("\n");
  const { employers } = JSON.parse(readFileSync(caseFile("expected.json"), "utf8"));
  const headers = { origin: new URL(page.url()).origin };
  const pdf = await makePdf((sheet) => sheet.fontSize(9).text(lines.join("\n")));
  const docx = makeDocx(lines.map((line) => paragraph(line.replaceAll("&", "&amp;"))).join(""));
  const html = `<style>p { margin: 0 }</style><p>${lines.join("<br>")}`;
  for (const data of [pdf, docx, await makeJapanesePdf(lines), html].map((file) => Buffer.from(file))) {
    const answer = await page.request.post("/api/resumes", { headers, data });
    await expect(answer).toBeOK();
    expect(await answer.text()).toContain(employers[0]);
  }
}
