import { seeded } from "@sincerely/labelling/fitting";
import { expect, it } from "vitest";
import { readDocumentLines } from "../../src/files/read-file";
import { allRows, drawPage } from "../generate/layout/page";
import { toDocx } from "../generate/render/docx";
import { align } from "./align";
import { gatherPools, readPosts, readResumes } from "./content";

const pools = gatherPools(readResumes(), readPosts());
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

it.each([1, 2, 3, 4, 5])("carries every title of generated resume %i through a real file", async (seed) => {
  const page = drawPage(seeded(seed), pools, true);
  const lines = align(allRows(page), await readDocumentLines(await toDocx(page)));
  const marked = lines.flatMap(({ text, names }) =>
    names.flatMap(({ name, start, end }) => (name === "t" ? text.slice(start, end) : [])),
  );
  const written = allRows(page).flatMap(({ cells }) =>
    cells.flat().flatMap(({ name, text }) => (name === "t" ? text : [])),
  );
  expect(marked.map(lettersOf).sort()).toEqual(written.map(lettersOf).sort());
});
