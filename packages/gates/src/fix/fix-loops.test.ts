import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixWithUser } from "../cli/fix-with-user";
import { runFixLoops } from "./fix-loops";

const problem = (check, message, severity = "error") => ({
  check,
  rule: "planted",
  severity,
  file: "a.ts",
  line: 1,
  message,
});
const many = (check, length) => Array.from({ length }, (_, index) => problem(check, `number ${index}`));

/** A tree that is only its problems. The fixer turns them into the next ones. */
function workbench(problems, fix) {
  const bench = {
    requests: [],
    check: async (names) => problems.filter(({ check }) => names.includes(check)),
    applySafeFixes: async () => {},
    bypassBarrels: async () => {},
    onEvent: () => {},
    async fixer(request) {
      bench.requests.push(request);
      problems = fix(problems, request);
      return "the fixer";
    },
  };
  return bench;
}
const fixFirst = (problems, request) => problems.filter((one) => one !== request.problems[0]);
const fixNothing = (problems) => problems;
const firstRun = ({ loops }, name) => loops.find(({ loop }) => loop === name);

describe.each([
  ["verify and fix", "types", 10],
  ["UI fix", "orphans", 3],
  ["cycle fix", "cycles", 3],
  ["audit", "cycles", 4],
])("the %s loop", (loop, check, iterationsAtBound) => {
  it("passes", async () => {
    const report = await runFixLoops(workbench(many(check, 2), fixFirst));
    expect([report.ok, report.attempts, firstRun(report, loop).status]).toEqual([true, 2, "passed"]);
  });

  it("stalls", async () => {
    const report = await runFixLoops(workbench(many(check, 2), fixNothing));
    expect([report.ok, report.attempts, firstRun(report, loop).status]).toEqual([false, 1, "stalled"]);
  });

  it("runs out of budget", async () => {
    const report = await runFixLoops(workbench(many(check, 11), fixFirst));
    expect(firstRun(report, loop)).toMatchObject({ status: "out-of-budget", iterations: iterationsAtBound });
    expect(report.problems.filter(({ fixed }) => fixed)).toHaveLength(10);
  });
});

it("fixes errors before warnings", async () => {
  const bench = workbench([problem("lint", "loose", "warning"), problem("types", "wrong")], fixFirst);
  await runFixLoops(bench);
  expect(bench.requests.map(({ problems }) => problems.map(({ message }) => message))).toEqual([["wrong"], ["loose"]]);
});

it("sees a late fix break an earlier check", async () => {
  const report = await runFixLoops(workbench(many("cycles", 1), () => many("types", 1)));
  expect(report.loops.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "failed"]);
  expect(report.ok).toBe(false);
});

it("counts nothing as fixed when its check has crashed", async () => {
  const report = await runFixLoops(
    workbench(many("types", 1), () => [{ ...problem("types", "Boom."), rule: "crash" }]),
  );
  expect(firstRun(report, "verify and fix")).toMatchObject({ status: "crashed", error: "Boom." });
  expect(report.problems.map(({ fixed }) => fixed)).toEqual([false, false]);
});

it("asks how a feature should reach users, and goes on with the answer", async () => {
  const bench = workbench(many("orphans", 1), (problems, { guidance }) =>
    guidance === "From Settings" ? [] : problems,
  );
  const answers = ["From Settings", "y"];
  const report = await fixWithUser(bench, { tell: () => {}, ask: async () => answers.shift() }, () => {});
  expect([report.ok, answers]).toEqual([true, []]);
});

it("stops even for a user who always says to go on", async () => {
  const bench = workbench(many("types", 1), fixNothing);
  await fixWithUser(bench, { tell: () => {}, ask: async () => "y" }, () => {});
  expect(bench.requests).toHaveLength(5);
});

it("exceeds no bound and ends on the pre-commit check, whatever checks and fixers do", async () => {
  const anyProblem = fc.record({
    check: fc.constantFrom("types", "lint", "orphans", "dead-code", "cycles", "names"),
    rule: fc.oneof({ weight: 60, arbitrary: fc.constant("planted") }, fc.constant("crash")),
    severity: fc.constantFrom("error", "warning"),
    message: fc.nat(30).map(String),
  });
  const trees = fc.infiniteStream(fc.array(anyProblem, { maxLength: 8 }));
  const property = fc.asyncProperty(trees, fc.infiniteStream(fc.nat(20)), async (tree, dice) => {
    let fixes = 0;
    let lastFound = [];
    const report = await runFixLoops({
      ...workbench([], fixNothing),
      async check(names) {
        lastFound = tree.next().value.filter(({ check }) => names.includes(check));
        return lastFound;
      },
      async fixer() {
        fixes += 1;
        if (dice.next().value === 0) throw new Error("Broken.");
        return "the fixer";
      },
    });
    expect(fixes).toBeLessThanOrEqual(report.attempts);
    expect(report.attempts).toBeLessThanOrEqual(10);
    for (const { iterations, maxIterations } of report.loops) expect(iterations).toBeLessThanOrEqual(maxIterations);
    expect(report.loops.at(-1).loop).toBe("pre-commit");
    if (report.ok) expect(lastFound).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 1_000 });
});
