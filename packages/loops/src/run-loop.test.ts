import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Budget } from "./loop";
import { runLoop } from "./run-loop";

/** The state is the list of problems itself. */
const run = (initial, fix, options = {}) =>
  runLoop(
    {
      name: "test",
      maxIterations: 3,
      budget: new Budget(10),
      paidBy: "round",
      check: (state) => state,
      fix,
      identify: String,
      ...options,
    },
    initial,
  );
const fixOne = (state) => state.slice(1);
const fail = () => {
  throw new Error("Broken.");
};

describe("runLoop", () => {
  it("passes a clean state without spending", async () => {
    expect(await run([], fail)).toMatchObject({ status: "passed", iterations: 0, attempts: 0 });
  });

  it("counts as fixed only what the next check no longer finds", async () => {
    const { status, rounds } = await run(["a", "a", "b"], fixOne);
    expect(status).toBe("passed");
    expect(rounds.map(({ fixed }) => fixed)).toEqual([["a"], ["a"], ["b"]]);
  });

  it("stalls on a round that changes nothing", async () => {
    expect(await run(["a", "b"], (state) => state.toReversed())).toMatchObject({ status: "stalled", iterations: 1 });
  });

  it("stalls when an earlier set of problems comes back", async () => {
    expect(await run(["a"], ([key]) => [key === "a" ? "b" : "a"])).toMatchObject({ status: "stalled", iterations: 2 });
  });

  it("stops at its own bound and at the shared one", async () => {
    expect(await run([..."abcde"], fixOne)).toMatchObject({ status: "out-of-budget", last: { problems: ["d", "e"] } });
    expect(await run([..."abc"], fixOne, { budget: new Budget(1) })).toMatchObject({
      status: "out-of-budget",
      attempts: 1,
    });
  });

  it("remembers the best state when fixing makes things worse", async () => {
    const states = [["warning", "warning"], ["error", "warning"], ["error"]];
    const weigh = (problem) => (problem === "error" ? 10 : 1);
    const { best } = await run(["error"], (_state, _problems, iteration) => states[iteration - 1], { weigh });
    expect(best.state).toEqual(["warning", "warning"]);
  });

  it("takes a crash for a failure", async () => {
    expect(await run([], fixOne, { check: fail })).toMatchObject({ status: "crashed", error: { message: "Broken." } });
    expect(await run(["a"], fail)).toMatchObject({ status: "crashed", last: { problems: ["a"] } });
  });

  it("stops when cancelled", async () => {
    const stop = new AbortController();
    const fix = (state) => {
      stop.abort();
      return fixOne(state);
    };
    expect(await run([..."abc"], fix, { signal: stop.signal })).toMatchObject({ status: "cancelled", iterations: 1 });
  });

  it("reports each step", async () => {
    const events = [];
    await run(["a"], fixOne, { onEvent: ({ type, iteration }) => events.push(`${type} ${iteration}`) });
    expect(events).toEqual(["checked 0", "fixing 1", "checked 1", "ended 1"]);
  });

  it("exceeds no bound, however nested checks and fixers behave", async () => {
    const finding = fc.oneof({ weight: 20, arbitrary: fc.array(fc.nat(50), { maxLength: 4 }) }, fc.constant("crash"));
    const bound = fc.nat(6);
    const property = fc.asyncProperty(
      fc.infiniteStream(finding),
      bound,
      bound,
      fc.nat(12),
      async (findings, outerMax, innerMax, total) => {
        const budget = new Budget(total);
        const check = () => {
          const { value } = findings.next();
          return value === "crash" ? fail() : value;
        };
        const results = [];
        let fixes = 0;
        const fix = () => {
          fixes += 1;
          return check();
        };
        const enterInnerLoops = async () => {
          for (const name of ["left", "right"])
            results.push(await run([], fix, { name, maxIterations: innerMax, budget, check }));
        };
        const outer = await run([], enterInnerLoops, { maxIterations: outerMax, budget, check, paidBy: "fix" });

        expect(fixes).toBeLessThanOrEqual(total);
        expect(outer.attempts).toBe(fixes);
        for (const { iterations, maxIterations, status, last } of [outer, ...results]) {
          expect(iterations).toBeLessThanOrEqual(maxIterations);
          if (status !== "crashed") expect(status === "passed").toBe(last.problems.length === 0);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 2_000 });
  });
});
