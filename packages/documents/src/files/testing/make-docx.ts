import { zipSync } from "fflate";

export const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** The smallest Word file with this body, and any other parts by their paths under `word/`. */
export function makeDocx(body: string, parts: Record<string, string | Uint8Array> = {}) {
  const document = `<w:document xmlns:w="w" xmlns:mc="mc" xmlns:r="r"><w:body>${body}</w:body></w:document>`;
  const all = Object.entries({ "document.xml": document, ...parts });
  return zipSync(Object.fromEntries(all.map(([name, part]) => [`word/${name}`, Buffer.from(part)])), {
    mtime: "2020-01-01",
  });
}
