import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CONFIG, fixture, withAdded, withReplaced } from "../testing/fixture";

// In pieces, so that this file passes the gate.
const UNFINISHED = `// TO${"DO"}: later\n`;
const DEBUG = `console.${"log"}(1);\n`;
const TYPE_ERROR = withAdded("core/two.ts", 'export const three: number = "3";\n');
const WIDGET = { "web/widget.tsx": "export const Widget = () => <p>Hello</p>;\n" };
const BARREL_CYCLE = { "core/two.ts": 'import { one as first } from "./index";\nexport const two = () => first;\n' };

it("passes a clean repository", async () => {
  expect(await fixture().run("gate", "--all")).toMatchObject({ code: 0, output: "gate: passed" });
});

describe("a planted fault", () => {
  it.each([
    ["verify", "TS2322", "core/two.ts:2", TYPE_ERROR],
    [
      "verify",
      "lint/suspicious/noExplicitAny",
      "core/two.ts:2",
      withAdded("core/two.ts", "export type Loose = any;\n"),
    ],
    ["audit:ui", "route", "web/app/api/notes/[id]/route.ts:2", withReplaced("web/use-note.ts", '"PUT"', '"GET"')],
    [
      "audit:ui",
      "route",
      "web/app/api/new/route.ts:1",
      {
        "web/app/api/new/route.ts": "export const GET = () => 1;\n",
        "web/new.test.ts": 'fetch("/api/new");\n',
        ...withAdded("web/home.tsx", '// fetch("/api/new")\nconst never = () => fetch("/api/new");\n'),
      },
    ],
    ["audit:ui", "page", "web/app/settings/page.tsx:1", withReplaced("web/home.tsx", "/settings", "/")],
    ["audit:ui", "hook", "web/use-note.ts:2", withReplaced("web/home.tsx", "useNote(1);", "")],
    [
      "audit:ui",
      "component",
      "web/widget.tsx:1",
      { ...WIDGET, ...withAdded("web/home.tsx", 'import { Widget } from "./widget";\n') },
    ],
    ["audit:ui", "tool", "core/tools.ts:1", withReplaced("web/home.tsx", "<p>Saved</p>", "null")],
    [
      "audit:ui",
      "exemption",
      "gates.json:1",
      { "gates.json": { ...CONFIG, exemptRoutes: { ...CONFIG.exemptRoutes, "/api/gone": "It was needed once." } } },
    ],
    ["audit:ui", "files", "core/dead.ts:1", { "core/dead.ts": "export const dead = 1;\n" }],
    ["audit:ui", "exports", "web/use-note.ts:3", withAdded("web/use-note.ts", "export const spare = 1;\n")],
    ["audit:cycles", "file-cycle", "core/index.ts:2", BARREL_CYCLE],
    ["audit:cycles", "package-cycle", "base/extra.ts:1", { "base/extra.ts": 'import "@fixture/core";\n' }],
    ["audit:cycles", "order", "core/two.ts:2", withAdded("core/two.ts", 'export * from "@fixture/base";\n')],
    ["gate", "unfinished", "core/two.ts:2", withAdded("core/two.ts", UNFINISHED)],
    ["gate", "debug-output", "script.js:1", { "script.js": DEBUG }],
    ["gate", "competitor", "README.md:2", { "README.md": "# Title\nBetter than letter-rival.\n" }],
    ["verify", "crash", "gates.json:1", { "gates.json": { ...CONFIG, tsconfigs: ["missing.json"] } }],
    ["audit:cycles", "crash", "gates.json:1", { "core/two.ts": "export const = ;" }],
  ])("fails %s with %s at %s", async (command, rule, place, fault) => {
    const { code, problems } = await fixture(fault).run(command, "--json");
    expect(code).toBe(1);
    expect(problems.map((problem) => `${problem.rule} ${problem.file}:${problem.line}`)).toContain(`${rule} ${place}`);
  });

  it("is printed with its path and the loop to run", async () => {
    const { output } = await fixture(BARREL_CYCLE).run("gate");
    expect(output).toContain("core/index.ts:2  error  Import cycle: core/index.ts → core/two.ts → core/index.ts");
    expect(output).toContain("Run the cycle fix loop: pnpm gate --fix");
  });

  it("counts as a marker only in the lines of the scope", async () => {
    const repository = fixture(withAdded("core/two.ts", UNFINISHED));
    const codes = () =>
      Promise.all([[], ["--staged"], ["--all"]].map(async (scope) => (await repository.run("gate", ...scope)).code));
    expect(await codes()).toEqual([1, 0, 1]);
    repository.git("add", "--all");
    expect((await repository.run("gate", "--staged")).code).toBe(1);
    repository.commit();
    expect(await codes()).toEqual([0, 0, 1]);
  });
});

it("refuses an exemption with no reason", async () => {
  const { code, output } = await fixture({ "gates.json": { ...CONFIG, exemptRoutes: { "/api/health": "" } } }).run(
    "audit:ui",
  );
  expect([code, output]).toEqual([2, expect.stringContaining("must state its reason")]);
});

describe("gate --fix", () => {
  const statuses = ({ loops }) => Object.fromEntries(loops.map(({ loop, status }) => [loop, status]));

  it("applies safe fixes and goes round a barrel", async () => {
    const repository = fixture({
      ...BARREL_CYCLE,
      ...withReplaced("core/tools.ts", "({ saveJob: 1 })", "{ let saveJob = 1; return { saveJob }; }"),
    });
    const report = await repository.run("gate", "--fix", "--json");

    expect(report).toMatchObject({
      code: 0,
      attempts: 2,
      problems: [
        { check: "lint", fixed: true },
        { check: "cycles", fixed: true },
      ],
    });
    expect(report.events).toContainEqual({ type: "verification_passed" });
    expect(repository.read("core/two.ts")).toContain('import { one as first } from "./one";');
  });

  it("leaves a real cycle as it is, and says that the design must change", async () => {
    const repository = fixture({ ...BARREL_CYCLE, ...withAdded("core/one.ts", 'import "./two";\n') });
    const { code, output } = await repository.run("gate", "--fix");
    expect([code, repository.read("core/two.ts")]).toEqual([1, BARREL_CYCLE["core/two.ts"]]);
    expect(output).toMatch(/The design must change[\s\S]*cycle fix +1 +3 +stalled +1/);
  });

  it("gives what remains to the fixer as JSON", async () => {
    const fixer = `import { readFileSync, rmSync } from "node:fs";
      for (const { file } of JSON.parse(readFileSync(0, "utf8")).problems) rmSync(file, { force: true });`;
    const repository = fixture({ ...WIDGET, "fixer.mjs": fixer });
    const report = await repository.run("gate", "--fix", "--fixer", "node fixer.mjs", "--json");
    expect(statuses(report)).toEqual({
      "verify and fix": "passed",
      "UI fix": "passed",
      audit: "passed",
      "pre-commit": "passed",
    });
    expect(existsSync(join(repository.root, "web/widget.tsx"))).toBe(false);
  });

  it("stops a fixer at its time limit, and counts nothing as fixed", async () => {
    const args = ["--fixer", 'node -e "setInterval(() => {}, 1000)"', "--fixer-timeout", "0.2"];
    const report = await fixture(TYPE_ERROR).run("gate", "--fix", "--json", ...args);
    expect(statuses(report)).toMatchObject({ "verify and fix": "stalled", "pre-commit": "failed" });
    expect(report.tried.at(-1).fixer).toContain("stopped after 0.2 s");
    expect(report.problems.map(({ fixed }) => fixed)).not.toContain(true);
  });

  it("runs out of budget on a fixer that trades one orphan for another", async () => {
    const fixer = `import { writeFileSync } from "node:fs";
      writeFileSync("web/widget.tsx", "export const Widget" + Date.now() + " = () => <p>Hello</p>;");`;
    const report = await fixture({ ...WIDGET, "fixer.mjs": fixer }).run(
      "gate",
      "--fix",
      "--fixer",
      "node fixer.mjs",
      "--json",
    );
    expect(report).toMatchObject({ code: 1, attempts: 10 });
    expect(statuses(report)).toMatchObject({ "UI fix": "out-of-budget", audit: "out-of-budget" });
    expect(report.output).toContain("How should this feature reach users");
  }, 180_000);
});

it("installs a hook, and never over another", async () => {
  const repository = fixture();
  expect((await repository.run("gate", "--install-hook")).code).toBe(0);
  expect(repository.read(".git/hooks/pre-commit")).toContain("gate -- --staged");

  repository.write({ ".git/hooks/pre-commit": "mine" });
  expect([(await repository.run("gate", "--install-hook")).code, repository.read(".git/hooks/pre-commit")]).toEqual([
    2,
    "mine",
  ]);
});
