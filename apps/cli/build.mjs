import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    sincerely: "src/sincerely.ts",
    // Beside the chunks that start them.
    "chunks/speech-process": "../../packages/models/src/speech/speech-process.ts",
    "chunks/reading-process": "../../packages/models/src/reading/reading-process.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // They load WebAssembly or data from beside their own files.
  external: ["@electric-sql/pglite", "fontkit", "harper.js", "pdfkit", "wasmagic"],
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
await cp("../../packages/db/migrations", "dist/migrations", { recursive: true });
