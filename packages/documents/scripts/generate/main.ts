// Pours invented resumes through real renderers, reads the files back as the product does, and labels their lines.
// Usage: pnpm --filter @sincerely/documents generate FOLDER
// Needs chromium, typst, soffice and pdflatex on the path. A file that is already in FOLDER is not rendered again.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { normalizeText } from "@sincerely/core";
import { seeded } from "@sincerely/labelling/fitting";
import { chromium } from "playwright-core";
import { readDocumentLines } from "../../src/files/read-file";
import { readTextLines } from "../../src/lines/text-lines";
import { align, type MarkedLine } from "../corpus/align";
import { gatherPools, readPosts, readResumes } from "../corpus/content";
import { allRows, drawPage, type Page } from "./layout/page";
import { toDocx } from "./render/docx";
import { toHtml } from "./render/html";
import { toLatex } from "./render/latex";
import { toText } from "./render/text";
import { toTypst } from "./render/typst";

const COUNTS = { text: 1100, markdown: 300, docx: 700, chromium: 900, typst: 500, libreoffice: 200, latex: 60 };
type Renderer = keyof typeof COUNTS;

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!process.argv[2]) throw new Error("Name a folder for the generated files.");
mkdirSync(folder, { recursive: true });
const pools = gatherPools(readResumes(), readPosts());

/** The page is kept beside its file, so that a change to the readers needs no rendering. */
function pagesFor(renderer: Renderer): { base: string; page: Page }[] {
  const offset = Object.keys(COUNTS).indexOf(renderer) * 100_000;
  return Array.from({ length: COUNTS[renderer] }, (_, at) => {
    const base = join(folder, `${renderer}-${at}`);
    if (!existsSync(`${base}.json`))
      writeFileSync(`${base}.json`, JSON.stringify(drawPage(seeded(offset + at), pools, renderer !== "text")));
    return { base, page: JSON.parse(readFileSync(`${base}.json`, "utf8")) };
  });
}

const unprinted = (renderer: Renderer) => pagesFor(renderer).filter(({ base }) => !existsSync(`${base}.pdf`));

async function printAll(): Promise<void> {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  const tab = await browser.newPage();
  for (const { base, page } of unprinted("chromium")) {
    await tab.setContent(toHtml(page));
    await tab.pdf({ path: `${base}.pdf` });
  }
  await browser.close();
  for (const { base, page } of unprinted("typst"))
    spawnSync("typst", ["compile", "-", `${base}.pdf`], { input: toTypst(page) });
  for (const { base, page } of unprinted("latex")) {
    writeFileSync(`${base}.tex`, toLatex(page));
    spawnSync("pdflatex", ["-interaction=batchmode", `${base}.tex`], { cwd: folder });
  }
  const office = unprinted("libreoffice");
  for (const { base, page } of office) writeFileSync(`${base}.docx`, await toDocx(page));
  if (office.length > 0)
    spawnSync("soffice", ["--headless", "--convert-to", "pdf", ...office.map(({ base }) => `${base}.docx`)], {
      cwd: folder,
    });
}

async function linesOf(renderer: Renderer, base: string, page: Page, seed: number) {
  if (renderer === "text" || renderer === "markdown")
    return readTextLines(normalizeText(toText(allRows(page), seeded(seed), renderer === "markdown")));
  if (renderer === "docx") return readDocumentLines(await toDocx(page));
  return existsSync(`${base}.pdf`) ? readDocumentLines(readFileSync(`${base}.pdf`)) : null;
}

await printAll();
const corpus: { source: string; lines: MarkedLine[] }[] = [];
for (const renderer of Object.keys(COUNTS) as Renderer[]) {
  const before = corpus.length;
  for (const [at, { base, page }] of pagesFor(renderer).entries()) {
    const read = await linesOf(renderer, base, page, at);
    const lines = read && align(allRows(page), read);
    if (lines) corpus.push({ source: `${renderer}-${at}`, lines });
  }
  process.stdout.write(`${renderer}: ${corpus.length - before} of ${COUNTS[renderer]} rendered and aligned\n`);
}
writeFileSync(join(folder, "corpus.jsonl"), corpus.map((resume) => JSON.stringify(resume)).join("\n"));
