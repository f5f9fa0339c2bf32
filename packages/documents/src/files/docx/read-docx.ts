import { posix } from "node:path";
import type { Block, Flow } from "../flow/flow";
import type { Archive } from "../formats/archive";
import { attribute, childrenOf, parseXml } from "../formats/xml";
import { type Part, readBlocks } from "./body-blocks";
import { readStyles } from "./formatting";

const TEXT_PART = /^word\/(?:_rels\/)?(?:document\d*|styles|header\d*|footer\d*)\.xml(?:\.rels)?$/;

/** A Word file. `readChunk` reads a file that is set into it whole, as resume builders set in their HTML. */
export async function readDocx(archive: Archive, readChunk: (bytes: Uint8Array) => Promise<Flow>): Promise<Flow> {
  const parts = archive.unpack((name) => TEXT_PART.test(name));
  const styles = readStyles(parseXml(parts.get("word/styles.xml")));

  async function readPart(name: string): Promise<Block[]> {
    const part: Part = { styles, links: new Map(), chunks: new Map() };
    const chunkIds = new Map<string, string>();
    for (const relation of childrenOf(parseXml(parts.get(`word/_rels/${posix.basename(name)}.rels`)))) {
      const [id = "", type = "", target = ""] = ["Id", "Type", "Target"].map((key) => attribute(relation, key));
      if (type.endsWith("/hyperlink")) part.links.set(id, target);
      if (/\/aFChunk$/i.test(type)) chunkIds.set(posix.resolve("/word", target).slice(1), id);
    }
    for (const [path, bytes] of chunkIds.size > 0 ? archive.unpack((path) => chunkIds.has(path)) : []) {
      if (bytes.length > 0) part.chunks.set(chunkIds.get(path) ?? "", (await readChunk(bytes)).body);
    }
    return readBlocks(parseXml(parts.get(name)), part);
  }

  async function readAll(kind: string): Promise<Block[]> {
    const names = [...parts.keys()].filter((name) => name.startsWith(`word/${kind}`));
    return (await Promise.all(names.map(readPart))).flat();
  }

  return { body: await readAll("document"), header: await readAll("header"), footer: await readAll("footer") };
}
