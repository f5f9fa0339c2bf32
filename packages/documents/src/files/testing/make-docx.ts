import { strToU8, zipSync } from "fflate";

export const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** The smallest Word file with this body. */
export const makeDocx = (body: string) =>
  zipSync(
    { "word/document.xml": strToU8(`<w:document xmlns:w="w" xmlns:mc="mc"><w:body>${body}</w:body></w:document>`) },
    { mtime: "2020-01-01" },
  );
