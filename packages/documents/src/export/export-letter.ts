import { UserError } from "@sincerely/core";
import type { ExportFormat, Paper } from "../export-options";
import { layOut } from "./lay-out";
import { fileName, type Letter, type LetterFile } from "./letter";

// Each library is large, and is loaded only when its format is asked for.
const FORMATS = {
  pdf: { mediaType: "application/pdf", load: async () => (await import("./write-pdf")).writePdf },
  docx: {
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    load: async () => (await import("./write-docx")).writeDocx,
  },
};

export async function exportLetter(letter: Letter, format: ExportFormat, paper: Paper): Promise<LetterFile> {
  if (!letter.text.trim()) throw new UserError("empty-draft", "This draft is empty. Write something first.");
  const { mediaType, load } = FORMATS[format];
  const layout = layOut(letter, paper);
  const write = await load();
  return { name: fileName(layout.title, format), mediaType, bytes: new Uint8Array(await write(layout)) };
}
