import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { runCommand } from "../cli/run-command";

export const CONFIG = {
  tsconfigs: ["tsconfig.json"],
  competitors: "names.txt",
  web: "web",
  tools: { file: "core/tools.ts", factory: "createTools" },
  requesters: ["fetch"],
  exemptRoutes: { "/api/health": "A load balancer calls it." },
  imports: { base: [], core: ["type:base"], web: ["*"] },
};

/** A small repository that passes every gate. */
const CLEAN = {
  "gates.json": CONFIG,
  "names.txt": "# Invented.\nLetter Rival\n",
  "package.json": { name: "fixture", type: "module" },
  "biome.json": { formatter: { enabled: false }, assist: { enabled: false } },
  "knip.json": {
    entry: ["web/app/**", "core/index.ts", "core/tools.ts"],
    project: ["{web,core,base}/**"],
    include: ["files", "exports"],
  },
  "tsconfig.json": { compilerOptions: { strict: true, types: [], module: "preserve" }, include: ["core", "base"] },
  "base/package.json": { name: "@fixture/base", exports: "./index.ts" },
  "base/index.ts": "export type Name = string;\n",
  "core/package.json": { name: "@fixture/core", exports: "./index.ts" },
  "core/index.ts": 'export { one } from "./one";\nexport * from "./two";\n',
  "core/one.ts": 'import type { Name } from "../base";\nexport const one: Name = "one";\n',
  "core/two.ts": "export const two = () => 2;\n",
  "core/tools.ts": "export const createTools = () => ({ saveJob: 1 });\n",
  "web/package.json": { name: "@fixture/web" },
  "web/app/page.tsx": 'import { Home } from "../home";\nexport default function Page() { return <Home />; }\n',
  "web/home.tsx": `import { useNote } from "./use-note";
export function Home({ kind }) {
  useNote(1);
  switch (kind) { case "saveJob": return <p>Saved</p>; default: return <a href="/settings">Settings</a>; }
}\n`,
  "web/use-note.ts": `const pathOf = (id) => \`/api/notes/\${id}\`;
export const useNote = (id) => [fetch(pathOf(id)), fetch(pathOf(id), { method: "PUT" })];\n`,
  "web/app/settings/page.tsx": "export default function Settings() { return <p>Settings</p>; }\n",
  "web/app/api/notes/[id]/route.ts": "export const GET = () => 1;\nexport const PUT = () => 1;\n",
  "web/app/api/health/route.ts": "export const GET = () => 1;\n",
};

export const withAdded = (file, text) => ({ [file]: CLEAN[file] + text });
export const withReplaced = (file, from, to) => ({ [file]: CLEAN[file].replace(from, to) });

/** The clean repository, committed, with `changes` written over it. */
export function fixture(changes = {}) {
  const root = mkdtempSync(join(tmpdir(), "gates-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: root });
  function write(files) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content));
    }
  }
  function commit() {
    git("add", "--all");
    git("commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message=Commit");
  }

  git("init", "--quiet");
  write(CLEAN);
  commit();
  write(changes);

  async function run(...args) {
    const output = [];
    const code = await runCommand(args, root, {
      print: (text) => output.push(text),
      tell: (text) => output.push(text),
      ask: null,
    });
    return { code, output: output.join("\n"), ...(args.includes("--json") && code !== 2 && JSON.parse(output.at(-1))) };
  }
  return { root, git, write, commit, run, read: (file) => readFileSync(join(root, file), "utf8") };
}
