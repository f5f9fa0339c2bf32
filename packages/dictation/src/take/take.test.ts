import { afterEach, expect, it, vi } from "vitest";
import { SAMPLE_RATE } from "../audio/samples";
import { inTurn, noise, silence, together, tone, voice } from "../testing";
import { Take } from "./take";

afterEach(() => vi.useRealTimers());

const seconds = (audio) => audio.length / SAMPLE_RATE;
const TWO_SENTENCES = inTurn(silence(1), voice(3), silence(1), voice(2));

function start(answer, options = {}) {
  const [heard, partials, failures, drops] = [[], [], [], []];
  const take = new Take({
    recognise: async (audio, signal) => answer(heard.push(audio), audio, signal),
    onPartial: (text) => partials.push(text),
    onFailure: (error) => failures.push(error),
    onDrop: (_id, reason) => drops.push(reason),
    ...options,
  });
  async function say(audio, { wait = true } = {}) {
    for (let at = 0; at < audio.length; at += 1_000) {
      take.push(audio.subarray(at, at + 1_000));
      if (wait) await take.caughtUp();
    }
  }
  return { take, say, heard, partials, failures, drops };
}

it.each([
  ["in a quiet room", TWO_SENTENCES],
  ["over a hiss", together(TWO_SENTENCES, noise(7, 0.02))],
  ["over mains hum", together(TWO_SENTENCES, tone(7, 50))],
  ["spoken faintly", TWO_SENTENCES.map((sample) => sample / 50)],
])("cuts at a pause %s, and keeps what is said twice", async (_where, audio) => {
  const { take, say } = start(() => "Oh boy.");
  await say(audio);
  const [first, second, ...more] = await take.finish();
  expect([first.text, second.text, more]).toEqual(["Oh boy.", "Oh boy.", []]);
  expect([first.start <= 1, first.end >= 4, second.start >= first.end, second.start <= 5]).not.toContain(false);
});

it("hears speech that starts with the first sample", async () => {
  const { take, say } = start(() => "Yes.");
  await say(voice(0.5));
  expect(await take.finish()).toMatchObject([{ start: 0, text: "Yes." }]);
});

it.each([
  ["silence", silence(5)],
  ["a hiss", noise(5, 0.3)],
  ["a burst of noise", inTurn(silence(1), noise(2, 0.3), silence(1))],
  ["a beep", inTurn(silence(1), tone(1, 440), silence(1))],
  ["a click", inTurn(silence(1), noise(0.02, 0.9), silence(1))],
])("sends nothing for %s", async (_what, audio) => {
  const { take, say, heard } = start(() => "Thank you.", { partialEvery: 1 });
  await say(audio);
  expect([await take.finish(), heard]).toEqual([[], []]);
});

it.each([
  [3, []],
  [0.5, ["You"]],
])("takes a bare “You” in %d s of sound for the words %j", async (length, texts) => {
  const { take, say } = start(() => "You");
  await say(voice(length));
  expect((await take.finish()).map(({ text }) => text)).toEqual(texts);
});

it("cuts long speech by force, and gives every sample to exactly one segment", async () => {
  const { take, say, heard } = start((count) => `Part ${count}.`);
  const audio = voice(50);
  await say(audio);
  const finals = await take.finish();
  expect(finals.map(({ source }) => source)).toEqual(["recovery", "recovery", "recognizer"]);
  expect(Math.max(...heard.map(seconds))).toBeLessThan(30);
  expect(inTurn(...heard).every((sample, index) => sample === audio[index])).toBe(true);
  expect(finals.at(-1).end).toBeGreaterThan(49.9);
});

it("shows partials, and clears them with the final", async () => {
  const { take, say, partials } = start((_count, audio) => `${Math.floor(seconds(audio))} words`, { partialEvery: 1 });
  await say(inTurn(silence(1), voice(3), silence(1)));
  expect([partials, (await take.finish()).length]).toEqual([["1 words", "2 words", "3 words", ""], 1]);
});

it("skips partials and no audio while the recogniser is stuck on one", async () => {
  const signals = [];
  const answer = (count, _audio, signal) => (count === 1 ? new Promise(() => signals.push(signal)) : "Words.");
  const { take, say, heard } = start(answer, { partialEvery: 1 });
  await say(TWO_SENTENCES.subarray(0, 1.5 * SAMPLE_RATE));
  await say(TWO_SENTENCES.subarray(1.5 * SAMPLE_RATE), { wait: false });
  expect(await take.finish()).toHaveLength(2);
  expect([heard.length, signals[0].aborted]).toEqual([3, true]);
});

it("recovers from a failed request, with the same correction, before the next segment starts", async () => {
  const answer = (count) => (count === 1 ? Promise.reject(new Error("Down.")) : `take ${count}`);
  const { take, say, failures } = start(answer, { correct: (text) => text.toUpperCase() });
  await say(TWO_SENTENCES, { wait: false });
  expect([await take.finish(), failures]).toMatchObject([
    [
      { source: "recovery", text: "TAKE 2" },
      { source: "grammar", text: "TAKE 3" },
    ],
    [],
  ]);
});

it("reports a segment that cannot be decoded, and keeps what was settled", async () => {
  const { take, say, failures, drops } = start((count) => (count === 1 ? "Kept." : Promise.reject(new Error("Down."))));
  await say(TWO_SENTENCES);
  expect([await take.finish(), failures, drops]).toMatchObject([
    [{ text: "Kept." }],
    [{ message: "Down." }],
    ["no-words"],
  ]);
});

it("falls back, after a forced cut, on a partial that holds nothing from past the cut", async () => {
  let isDown = false;
  const answer = (_count, audio) => (isDown ? Promise.reject(new Error("Down.")) : `${seconds(audio)}`);
  const { take, say } = start(answer, { partialEvery: 1 });
  await say(voice(21.5));
  isDown = true;
  await say(voice(1));
  const [{ source, text, end }] = await take.finish();
  expect([source, Number(text) <= end, Number(text) > end - 1.5]).toEqual(["forced", true, true]);
});

it("gives up on a recogniser that never answers", async () => {
  vi.useFakeTimers();
  const { take, failures } = start(() => new Promise(() => {}));
  take.push(voice(1));
  const finished = take.finish();
  // Not all timers: a database that shares this worker has one that never ends.
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect([await finished, failures]).toMatchObject([[], [{ code: "model-silent" }]]);
});

it("ends at ten minutes, and says so once", async () => {
  const onLimit = vi.fn();
  const { take } = start(() => "Words.", { onLimit });
  for (const audio of [inTurn(new Float32Array(599 * SAMPLE_RATE), voice(3)), voice(1)]) take.push(audio);
  const finals = await take.finish();
  expect([finals.length, finals[0].end <= 600, onLimit.mock.calls.length]).toEqual([1, true, 1]);
});

it("reports nothing once cancelled", async () => {
  const { take, failures } = start(() => "Words.");
  take.push(TWO_SENTENCES);
  take.cancel();
  expect([await take.finish(), failures]).toEqual([[], []]);
});
