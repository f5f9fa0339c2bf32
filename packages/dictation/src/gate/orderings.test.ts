import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, it } from "vitest";
import { FinalityGate } from "./finality-gate";
import { GUARDS } from "./guards";

const correct = (text) => text.replace("nimble", "Nimbrel");
const text = fc.constantFrom("", "...", "oh boy", "oh boy go", "go on", "at nimble", "on we go");
// `age` aims an event at the open segment (0) or an earlier one, which makes it late or repeated.
const anyEvent = fc.record({
  type: fc.constantFrom(
    "start",
    "start",
    "partial",
    "partial",
    "result",
    "forced",
    "failed",
    "recovered",
    "recovered",
    "close",
  ),
  age: fc.constantFrom(0, 0, 0, 1),
  partialIndex: fc.nat(3),
  back: fc.constantFrom(0, 0, 2),
  text,
});

/** What a segment should become, worked out from the invariants alone. */
function expectedOutcome(segment, last) {
  const worded = (candidate) => /\w/.test(candidate ?? "");
  const [source, said] = worded(segment.recovered)
    ? ["recovery", correct(segment.recovered)]
    : [correct(segment.text) === segment.text ? segment.source : "grammar", correct(segment.text)];
  if (!worded(said)) return { type: "dropped", segmentId: segment.id, reason: "no-words" };

  const words = said.split(" ");
  const echoed =
    last && segment.heardFrom < last.end
      ? words.findLastIndex((_, index) => ` ${last.text}`.endsWith(` ${words.slice(0, index + 1).join(" ")}`))
      : -1;
  const rest = words.slice(echoed + 1).join(" ");
  if (!rest) return { type: "dropped", segmentId: segment.id, reason: "echo" };
  const { id: segmentId, start, end } = segment;
  return {
    type: "final",
    final: { finalIndex: (last?.finalIndex ?? -1) + 1, segmentId, source, start, end, text: rest },
  };
}

function holdsInvariants(guards, events) {
  const reducer = new FinalityGate(correct, guards);
  let [gate, open, lastId, usedUntil] = [FinalityGate.EMPTY, null, 0, 0];

  for (const [time, { type, age, partialIndex, back, text: heard }] of [...events, { type: "close" }].entries()) {
    const segmentId = lastId - (age ?? 0) + (type === "start" ? 1 : 0);
    const event = { type, segmentId, partialIndex, text: heard, start: Math.max(0, time - back), end: time };
    const expected = [];
    const finish = () => {
      if (open.pending) expected.push({ type: "cancel-recovery", segmentId: open.id });
      expected.push(expectedOutcome(open, gate.history.at(-1)));
      [usedUntil, open] = [Math.max(usedUntil, open.end), null];
    };

    const isForOpen = open?.id === segmentId;
    if (type === "close" || (type === "start" && age === 0)) {
      if (open) finish();
      if (type === "start") {
        const start = Math.max(event.start, usedUntil);
        lastId = segmentId;
        open = {
          id: segmentId,
          heardFrom: event.start,
          start,
          end: start,
          text: "",
          source: "partial",
          index: -1,
          pending: false,
        };
      }
    } else if (isForOpen && type === "recovered" && open.pending) {
      Object.assign(open, { recovered: heard, pending: false });
      finish();
    } else if (isForOpen && type === "partial" && !open.pending && partialIndex > open.index) {
      Object.assign(open, { text: heard, index: partialIndex, end: time });
      expected.push({ type: "partial", segmentId, text: heard });
    } else if (isForOpen && type === "result" && !open.pending) {
      Object.assign(open, { text: heard, source: "recognizer", end: time });
      finish();
    } else if (isForOpen && (type === "forced" || type === "failed") && !open.pending) {
      Object.assign(open, { end: time, pending: true }, type === "forced" && { text: heard, source: "forced" });
      expected.push({ type: "recover", segmentId, start: open.start, end: time });
    }

    const snapshot = JSON.stringify(gate);
    const step = reducer.advance(gate, event);
    // 1 to 7, 9, 10, 12 and 13: exactly these outputs, in this step.
    assert.deepEqual(
      step.output.map(({ extendsLastFinal: _, ...output }) => output),
      expected,
    );
    // 8 and 14: history grows by what was emitted, and is frozen.
    const emitted = step.output.flatMap((output) => output.final ?? []);
    assert.deepEqual(step.gate.history, [...gate.history, ...emitted]);
    assert.ok([step.gate.history, ...emitted].every(Object.isFrozen));
    // 11: the gate that was passed in is as it was.
    assert.equal(JSON.stringify(gate), snapshot);
    // 3 and 9: the open segment's partial index and recovery.
    assert.deepEqual(
      [step.gate.segment?.partialIndex, step.gate.segment?.recoveryPending],
      [open?.index, open?.pending],
    );
    gate = step.gate;
  }
}

const check = (guards) =>
  fc.check(
    fc.property(fc.array(anyEvent, { maxLength: 24, size: "max" }), (events) => holdsInvariants(guards, events)),
    { seed: 1, numRuns: 10_000, endOnFailure: true },
  );

it("holds all fourteen invariants over 10,000 orderings", () => {
  expect(check(GUARDS)).toMatchObject({ errorInstance: null, failed: false, numRuns: 10_000 });
});

const REMOVED = {
  unusedAudioFrom: (_gate, start) => start,
  best: (candidates) => candidates[0],
  dedup: (_last, said) => said,
  freeze: (value) => value,
};

it.each(Object.keys(GUARDS))("fails without the guard %s", (name) => {
  expect(check({ ...GUARDS, [name]: REMOVED[name] ?? (() => true) }).failed).toBe(true);
});
