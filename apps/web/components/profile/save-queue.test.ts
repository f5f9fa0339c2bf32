import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SAVE_DELAY_MS } from "@/lib/autosave/draft-saver";
import { createSaveQueue } from "./save-queue";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const requests = [];
  const states = [];
  const queue = createSaveQueue(
    (value) => new Promise((resolve, reject) => requests.push({ value, resolve, reject })),
    (state) => states.push(state.name),
  );
  return { queue, requests, states };
}

const pause = () => vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);

test("a burst of edits makes one request, with the last", async () => {
  const { queue, requests } = setUp();
  queue.push({ n: 1 });
  queue.push({ n: 2 });
  await pause();
  expect(requests.map(({ value }) => value)).toEqual([{ n: 2 }]);
});

test("an edit made during a request waits for it, and is not called saved before it is", async () => {
  const { queue, requests, states } = setUp();
  queue.push({ n: 1 });
  await pause();
  queue.push({ n: 2 });
  await pause();
  expect(requests).toHaveLength(1);

  requests[0].resolve();
  await pause();
  expect([requests[1].value, states.at(-1)]).toEqual([{ n: 2 }, "saving"]);

  requests[1].resolve();
  await pause();
  expect([queue.isIdle(), states.at(-1)]).toEqual([true, "saved"]);
});

test("a value that failed is kept and sent again", async () => {
  const { queue, requests, states } = setUp();
  queue.push({ n: 1 });
  const first = queue.flush();
  await pause();
  requests[0].reject(new Error("offline"));
  expect([await first, states.at(-1), queue.isIdle()]).toEqual([false, "failed", false]);

  const second = queue.flush();
  await pause();
  requests[1].resolve();
  expect([await second, requests[1].value]).toEqual([true, { n: 1 }]);
});
