import { expect, it, vi } from "vitest";
import { FinalityGate } from "./finality-gate";
import { GUARDS } from "./guards";
import { CandidateSource } from "./model";

const start = (segmentId, at, rest) => ({ type: "start", segmentId, start: at, ...rest });
const partial = (segmentId, partialIndex, text, end = 1) => ({ type: "partial", segmentId, partialIndex, text, end });
const result = (segmentId, text, end = 2) => ({ type: "result", segmentId, text, end });
const forced = (segmentId, text, end = 2) => ({ type: "forced", segmentId, text, end });
const recovered = (segmentId, text) => ({ type: "recovered", segmentId, text });

function play(events, guards = GUARDS) {
  const reducer = new FinalityGate((text) => text.replace("nimble", "Nimbrel"), guards);
  let gate = FinalityGate.EMPTY;
  const steps = events.map((event) => {
    const step = reducer.advance(gate, event);
    gate = step.gate;
    return step.output;
  });
  return { gate, last: steps.at(-1), all: steps.flat(), texts: gate.history.map(({ text }) => text), reducer };
}
const types = (output) => output.map(({ type }) => type);
const SAID_OH_BOY = [start(1, 0), result(1, "Oh boy.")];

it("1: partial text is overwritten, made a candidate or dropped, and never goes straight into history", () => {
  const partials = [start(1, 0), partial(1, 0, "I"), partial(1, 1, "I work")];
  expect(play(partials).gate).toMatchObject({ history: [], segment: { partial: "I work" } });
  expect(play([...partials, result(1, "")]).texts).toEqual([]);
  expect(play([...partials, { type: "close" }]).gate.history).toMatchObject([{ source: CandidateSource.Partial }]);
});

it("2: a forced final is only a candidate", () => {
  const events = [...SAID_OH_BOY, start(2, 1), forced(2, "Oh boy. I went", 5)];
  expect(play(events)).toMatchObject({ texts: ["Oh boy."], last: [{ type: "recover" }] });
  expect(play([...events, recovered(2, null)]).texts).toEqual(["Oh boy.", "I went"]);
});

it("3: grammar changes text, and not the id, the bounds or the partial index", () => {
  const events = [start(7, 1), partial(7, 4, "at"), forced(7, "at nimble", 3)];
  expect(play(events).gate.segment).toMatchObject({ id: 7, start: 1, end: 3, partialIndex: 4 });
  expect(play([...events, recovered(7, null)]).gate.history).toEqual([
    { finalIndex: 0, segmentId: 7, start: 1, end: 3, source: CandidateSource.Grammar, text: "at Nimbrel" },
  ]);
});

it("4: recovered text replaces the forced text", () => {
  expect(play([start(1, 0), forced(1, "I work a"), recovered(1, "I work at nimble")]).texts).toEqual([
    "I work at Nimbrel",
  ]);
});

it("5: nothing finalises while recovery is pending, and recovery beats grammar", () => {
  const pending = [start(1, 0), forced(1, "at nimble"), result(1, "late")];
  expect(play(pending).texts).toEqual([]);
  expect(play([...pending, recovered(1, "at home")]).gate.history).toMatchObject([
    { source: CandidateSource.Recovery },
  ]);
  for (const nothing of [null, "", " ... "])
    expect(play([...pending, recovered(1, nothing)]).texts).toEqual(["at Nimbrel"]);
});

it("6: the call that resolves recovery finalises, once", () => {
  const events = [start(1, 0), forced(1, "one"), recovered(1, "one two")];
  expect(types(play(events).last)).toEqual(["final"]);
  expect(play([...events, recovered(1, "again")])).toMatchObject({ last: [], texts: ["one two"] });
});

it("7: a segment has one outcome, which is a logged drop when it has no words", () => {
  const { all } = play([
    start(1, 0),
    { type: "failed", segmentId: 1, end: 2 },
    recovered(1, null),
    result(1, "late"),
    { type: "close" },
  ]);
  expect(all.slice(1)).toEqual([{ type: "dropped", segmentId: 1, reason: "no-words" }]);
});

it("8: finalising and emitting are one step", () => {
  const { gate, last } = play([start(3, 0), result(3, "Hello.")]);
  expect([last, gate.segment, gate.history[0].segmentId]).toEqual([
    [{ type: "final", final: gate.history[0] }],
    null,
    3,
  ]);
});

it("9: a new segment ends the one before in the same step, cancelling its recovery first", () => {
  const events = [start(1, 0), forced(1, "one"), start(2, 2)];
  const { gate, last } = play(events);
  expect([types(last), gate.segment.recoveryPending]).toEqual([["cancel-recovery", "final"], false]);
  expect(play([...events, recovered(1, "late")]).gate).toEqual(gate);
});

it("10: audio that went into one segment never starts another", () => {
  const { gate } = play([...SAID_OH_BOY, start(2, 0), result(2, "Oh boy. I've been to Leeds.", 5)]);
  expect(gate.history[1]).toMatchObject({ start: 2, text: "I've been to Leeds." });
});

it("11: an extension check compares snapshots that later events cannot change", () => {
  const { gate, reducer } = play([...SAID_OH_BOY, start(2, 0)]);
  const copy = structuredClone(gate);
  const extension = reducer.advance(gate, partial(2, 0, "Oh boy, I've"));
  reducer.advance(extension.gate, partial(2, 1, "Something else"));
  expect([gate, extension.output[0].extendsLastFinal, extension.gate.segment.partial]).toEqual([
    copy,
    true,
    "Oh boy, I've",
  ]);
});

it("12: dedup runs once, on the resolved candidate, and keeps what was really said twice", () => {
  const dedup = vi.fn(GUARDS.dedup);
  const events = [...SAID_OH_BOY, start(2, 0), partial(2, 0, "Oh boy"), forced(2, "Oh boy, oh", 5)];
  play(events, { ...GUARDS, dedup });
  expect(dedup).not.toHaveBeenCalled();
  expect(play([...events, recovered(2, "Oh boy, oh boy.")], { ...GUARDS, dedup }).texts).toEqual([
    "Oh boy.",
    "oh boy.",
  ]);
  expect(dedup).toHaveBeenCalledOnce();
  expect(play([...SAID_OH_BOY, start(2, 2), result(2, "Oh boy.", 4)]).texts).toEqual(["Oh boy.", "Oh boy."]);
});

it("13: a final's index is the last plus one, and any other is rejected", () => {
  const { gate, reducer } = play(SAID_OH_BOY);
  const append = (finalIndex) => () => reducer.append(gate.history, { ...gate.history[0], finalIndex });
  for (const wrong of [0, 2]) expect(append(wrong)).toThrow(RangeError);
  expect(append(1)()).toHaveLength(2);
});

it("14: history is frozen and append-only, and a correction is a new final", () => {
  const { gate } = play([...SAID_OH_BOY, start(2, 0, { corrects: 0 }), result(2, "Oh boy!")]);
  expect(gate.history).toMatchObject([{ text: "Oh boy." }, { text: "Oh boy!", corrects: 0 }]);
  expect([gate.history, ...gate.history].every(Object.isFrozen)).toBe(true);
});
