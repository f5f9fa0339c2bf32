import { describe, expect, it } from "vitest";
import { fixture } from "../testing/fixture";

const LEAF = "export const leaf = 1;\nexport type Leaf = 1;\n";
const uses = (path: string) => `import { leaf } from "${path}";\nexport const used = leaf;\n`;

/** No two of these files form a cycle, so only their folders can. */
async function audit(files: Record<string, string>) {
  const leaves = Object.fromEntries(["", "a/", "a/deep/", "b/", "c/"].map((folder) => [`${folder}leaf.ts`, LEAF]));
  const inCore = Object.entries({ ...leaves, ...files }).map(([file, text]) => [`core/${file}`, text]);
  const { problems } = await fixture(Object.fromEntries(inCore)).run("audit:cycles", "--json");
  return problems.map(({ file, line, message }) => `${file}:${line} ${message}`.replaceAll("core/", ""));
}

describe("folders of a package", () => {
  it.each([
    [
      "that import each other, at the step with the fewest imports",
      { "a/x.ts": uses("../b/leaf"), "a/y.ts": uses("../b/leaf"), "b/x.ts": `\n${uses("../a/leaf")}` },
      "b/x.ts:2 Folder cycle: a/ → b/ → a/",
    ],
    [
      "in a ring of three",
      { "a/x.ts": uses("../b/leaf"), "b/x.ts": uses("../c/leaf"), "c/x.ts": uses("../a/leaf") },
      "a/x.ts:1 Folder cycle: a/ → b/ → c/ → a/",
    ],
    [
      "joined by a type, from deep below",
      { "a/deep/x.ts": 'import type { Leaf } from "../../b/leaf";\n', "b/x.ts": uses("../a/leaf") },
      "a/deep/x.ts:1 Folder cycle: a/ → b/ → a/",
    ],
    [
      "that import, and are imported by, the files of their parent",
      { "a/x.ts": uses("./deep/leaf"), "a/deep/x.ts": uses("../leaf") },
      "a/x.ts:1 Folder cycle: a/* → a/deep/ → a/*",
    ],
    [
      "joined by a barrel that reaches sideways",
      { "a/index.ts": 'export * from "../b/leaf";\n', "b/x.ts": uses("../a/leaf") },
      "a/index.ts:1 Folder cycle: a/ → b/ → a/",
    ],
    [
      "joined through a barrel above them",
      { "all.ts": 'export * from "./b/leaf";\n', "a/x.ts": uses("../all"), "b/x.ts": uses("../a/leaf") },
      "a/x.ts:1 Folder cycle: a/ → b/ → a/",
    ],
  ])("are a cycle: those %s", async (_, files, problem) => {
    expect(await audit(files)).toEqual([problem]);
  });

  it.each([
    ["imports that run one way", { "x.ts": uses("./a/leaf"), "a/x.ts": uses("../b/leaf") }],
    ["an index above", { "a/index.ts": uses("./deep/leaf"), "a/deep/x.ts": uses("../leaf") }],
    ["re-exports above", { "all.ts": 'export * from "./a/leaf";\n', "a/x.ts": uses("../leaf") }],
    ["a test", { "a/x.test.ts": uses("../b/leaf"), "b/x.ts": uses("../a/leaf") }],
    ["a testing folder", { "a/testing/x.ts": uses("../../b/leaf"), "b/x.ts": uses("../a/leaf") }],
  ])("are no cycle with %s", async (_, files) => {
    expect(await audit(files)).toEqual([]);
  });
});
