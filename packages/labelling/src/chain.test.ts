import fc from "fast-check";
import { expect, it } from "vitest";
import { after, loadChain, loadChooser, WEIGHT_STEP } from "./chain";

const LABELS = ["a", "b", "c"];
const FEATURES = ["x", "y", ...[...LABELS, undefined].map(after)];

const pathsOf = (length: number): string[][] =>
  length === 0 ? [[]] : pathsOf(length - 1).flatMap((path) => LABELS.map((label) => [...path, label]));

it("gives the chances that counting every path gives", () => {
  const row = fc.array(fc.integer({ min: -60, max: 60 }), { minLength: 3, maxLength: 3 });
  const table = fc.array(row, { minLength: FEATURES.length, maxLength: FEATURES.length });
  const sequence = fc.array(fc.subarray(["x", "y", "unknown"]), { minLength: 2, maxLength: 4 });
  const law = fc.property(table, sequence, (rows, features) => {
    const weights = FEATURES.map(
      (name, at) => `${name}\t${rows[at].flatMap((weight, label) => [label, weight]).join(" ")}`,
    );
    const { chance, chanceOfRun } = loadChain({ labels: LABELS, weights: weights.join("\n") })(features);
    const weightOf = (name, label) => (rows[FEATURES.indexOf(name)]?.[LABELS.indexOf(label)] ?? 0) * WEIGHT_STEP;
    const oddsOf = (path) =>
      Math.exp(
        path
          .flatMap((label, at) => [...features[at], after(path[at - 1])].map((name) => weightOf(name, label)))
          .reduce((a, b) => a + b),
      );
    const total = (holds) =>
      pathsOf(features.length)
        .filter(holds)
        .reduce((sum, path) => sum + oddsOf(path), 0);
    const all = total(() => true);
    expect(chance(1, "b", "c")).toBeCloseTo(total((path) => path[1] !== "a") / all);
    expect(chanceOfRun(0, ["a", "b"], "b")).toBeCloseTo(
      total(([x, y, z]) => x === "a" && y === "b" && z !== "b") / all,
    );
  });
  fc.assert(law, { seed: 1 });
});

it("labels an empty sequence, and a very long one", () => {
  const chain = loadChain({ labels: LABELS, weights: "x\t1 200" });
  expect(chain([]).labels).toEqual([]);
  expect(chain(Array(5000).fill(["x"])).chance(4999, "b")).toBeCloseTo(1);
});

it("shares a chance of 1 among rivals", () => {
  const chances = loadChooser({ labels: ["chosen"], weights: "x\t0 20" })([["x"], []]);
  expect(chances).toEqual([expect.closeTo(Math.E / (Math.E + 1)), expect.closeTo(1 / (Math.E + 1))]);
});
