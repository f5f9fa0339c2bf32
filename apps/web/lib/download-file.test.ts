import { expect, it } from "vitest";
import { fileNameIn, paperFor } from "./download-file";

it.each([
  ["en-US", "letter"],
  ["fr-CA", "letter"],
  ["en", "letter"],
  ["en-GB", "a4"],
  ["de", "a4"],
  ["en-US@posix", "a4"],
])("takes %s to use %s paper", (locale, paper) => expect(paperFor(locale)).toBe(paper));

it.each([
  [`attachment; filename="Zoe.pdf"; filename*=UTF-8''Zo%C3%AB.pdf`, "Zoë.pdf"],
  [`attachment; filename="Letter.docx"`, "Letter.docx"],
  ["", undefined],
])("reads the file's name from %j", (header, name) => expect(fileNameIn(header)).toBe(name));
