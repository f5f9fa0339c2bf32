import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { DraftProofreader } from "./draft-proofreader";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const finding = (rule, quotes) => async (block) =>
  quotes
    .filter((quote) => block.includes(quote))
    .map((quote) => ({ rule, quote, start: block.indexOf(quote), end: block.indexOf(quote) + quote.length }))
    .map((issue) => ({ ...issue, category: "language", severity: "warning", message: "", suggestions: [] }));

async function start(ask) {
  const views = [];
  const checkers = { harper: finding("harper", ["teh"]), model: { analyse: ask, verify: ask } };
  const proofreader = new DraftProofreader(checkers, (view) => views.push(view));
  proofreader.type("I led teh team good.");
  await vi.advanceTimersByTimeAsync(2_000);
  return { proofreader, view: () => views.at(-1) };
}

it("adds the model's findings where Harper has none, and moves them when a fix is accepted", async () => {
  const { proofreader, view } = await start(async (block) => ({
    issues: await finding("model", ["teh team", "good"])(block),
  }));
  expect(view().issues).toMatchObject([{ rule: "harper" }, { rule: "model", start: 15 }]);
  proofreader.accept(view().issues[0], "their");
  expect(view()).toMatchObject({ text: "I led their team good.", issues: [{ quote: "good", start: 17 }] });
});

it("shows Harper's underlines while the model is still reading", async () => {
  const { view } = await start(() => new Promise(() => {}));
  expect(view()).toMatchObject({ status: "checking", issues: [{ quote: "teh" }] });
});

it("keeps Harper's underlines when the model fails, says why, and recovers", async () => {
  const ask = vi.fn(async () => ({ issues: [] })).mockRejectedValueOnce(new Error("The model is down."));
  const { proofreader, view } = await start(ask);
  expect(view()).toMatchObject({ status: "failed", failure: "The model is down.", issues: [{ quote: "teh" }] });
  proofreader.retry();
  await vi.advanceTimersByTimeAsync(0);
  expect(view()).toMatchObject({ status: "suggestions", failure: null });
});

it("asks the model to verify only once nothing of Harper's is open", async () => {
  const ask = vi.fn(async () => ({ issues: [] }));
  const { proofreader, view } = await start(ask);
  expect(ask).toHaveBeenCalledTimes(1);
  proofreader.ignore(view().issues[0]);
  await vi.advanceTimersByTimeAsync(0);
  expect(ask).toHaveBeenCalledTimes(2);
  expect(view()).toMatchObject({ status: "verified", issues: [] });
});
