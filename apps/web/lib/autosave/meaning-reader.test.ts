import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { DraftSaver, SAVE_DELAY_MS } from "./draft-saver";
import { MAX_FAILURES, MeaningReader, meaningStateOf, PAUSE_MS } from "./meaning-reader";

const LONG_WAIT_MS = 60_000;

/** Each saved text has one unread sentence until `answer` is called for the request about it. */
function setUp(reading) {
  const view = (text, revision, unread) => ({ text, revision, reading, check: { meaning: { by: reading, unread } } });
  let draft = view("First", 1, 0);
  const save = async ({ text }) => {
    draft = view(text, draft.revision + 1, 1);
    return draft;
  };
  const saver = new DraftSaver(draft, { save });
  const asked = [];
  const reader = new MeaningReader(saver, () => {
    const { text, revision } = draft;
    return new Promise((resolve, reject) =>
      asked.push({ text, reject, answer: (unread = 0) => resolve(view(text, revision, unread)) }),
    );
  });
  const stop = reader.watch();
  async function type(text, wait = 1) {
    saver.edit({ text });
    await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS + wait);
  }
  async function settled() {
    await vi.advanceTimersByTimeAsync(LONG_WAIT_MS);
    return `${meaningStateOf(saver.getState(), reader.getFailure())}:${saver.getState().content.text}`;
  }
  return { reader, asked, type, settled, stop };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("asks once at a time, then about the latest text, and an older reply changes nothing", async () => {
  const { asked, type, settled } = setUp("models");
  for (const text of ["A", "An", "And"]) await type(text);
  expect(asked).toHaveLength(1);
  asked[0].answer();
  expect(await settled()).toBe("reading:And");
  asked[1].answer();
  expect(await settled()).toBe("read:And");
  expect(asked.map(({ text }) => text)).toEqual(["A", "And"]);
});

it("lets a connected model wait for a longer pause", async () => {
  const { asked, type } = setUp("judge");
  await type("A", PAUSE_MS.judge - 1);
  await type("An", PAUSE_MS.judge);
  expect(asked.map(({ text }) => text)).toEqual(["An"]);
});

it("does not repeat a reading that failed, and gives up after a few until the user asks", async () => {
  const { reader, asked, type, settled } = setUp("models");
  for (let count = 1; count <= MAX_FAILURES; count++) {
    await type(`Try ${count}`);
    if (count === 1) asked.at(-1).reject(new TypeError("Failed to fetch"));
    else asked.at(-1).answer(1);
    expect(await settled()).toBe(`failed:Try ${count}`);
  }
  await type("More");
  expect(await settled()).toBe("failed:More");
  expect(asked).toHaveLength(MAX_FAILURES);

  reader.retry();
  expect(await settled()).toBe("reading:More");
  asked.at(-1).answer();
  expect(await settled()).toBe("read:More");
});

it("asks nothing with no reader, or about a draft that nobody is looking at", async () => {
  const [alone, hidden] = [setUp(null), setUp("judge")];
  hidden.stop();
  for (const { type } of [alone, hidden]) await type("A");
  expect(await alone.settled()).toBe("unchecked:A");
  expect([...alone.asked, ...hidden.asked]).toEqual([]);
});
