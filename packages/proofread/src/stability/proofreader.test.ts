import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { issueIn } from "../testing/issues";
import { proofreadText } from "./proofread-text";
import { Proofreader } from "./proofreader";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const clean = async () => ({ issues: [], tokens: 10 });

function start(checker) {
  const views = [];
  return {
    proofreader: new Proofreader({ analyse: clean, verify: clean, ...checker }, (view) => views.push(view)),
    views,
  };
}

it("sweeps after a second of idleness and no sooner, until every block is verified", async () => {
  const { proofreader, views } = start({});
  proofreader.type("One.\n\nTwo.\n\nThree.");
  await vi.advanceTimersByTimeAsync(999);
  expect(views.at(-1)).toMatchObject({
    status: "checking",
    stats: { analysis: { calls: 3 }, verification: { calls: 0 } },
  });
  await vi.advanceTimersByTimeAsync(1);
  expect(views.at(-1)).toMatchObject({ status: "verified", stats: { verification: { calls: 3, tokens: 30 } } });
});

it("cancels the sweep when the user types", async () => {
  const signals = [];
  const { proofreader, views } = start({ verify: (_text, signal) => new Promise(() => signals.push(signal)) });
  proofreader.type("One.\n\nTwo.");
  await vi.advanceTimersByTimeAsync(1_000);
  proofreader.type("One.\n\nTwo!");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  expect(views.at(-1).stats.verification.cancellations).toBe(2);
});

it("says when it could not check, and checks again when asked", async () => {
  const analyse = vi.fn(clean).mockRejectedValueOnce(new Error("Down."));
  const { proofreader, views } = start({ analyse });
  proofreader.type("One.");
  await vi.advanceTimersByTimeAsync(2_000);
  expect(views.at(-1).status).toBe("failed");
  proofreader.retry();
  await vi.advanceTimersByTimeAsync(0);
  expect(views.at(-1).status).toBe("verified");
});

it("stops fixing for a checker that always finds something", async () => {
  const insatiable = async (text) => ({ issues: [issueIn(text, text, `${text}o`)] });
  const result = await proofreadText(
    "No\nGo",
    { analyse: insatiable, verify: insatiable },
    ({ suggestions }) => suggestions[0],
  );
  expect(result).toMatchObject({ text: "Noooo\nGoooo", capped: 2, problems: [{ start: 0 }, { start: 3 }] });
  expect(result.stats.analysis.calls + result.stats.verification.calls).toBe(6);
});
