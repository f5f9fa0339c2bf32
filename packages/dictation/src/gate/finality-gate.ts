import { GUARDS, type Guards, hasWords, withoutEcho } from "./guards";
import {
  type Candidate,
  CandidateSource,
  type Final,
  type Gate,
  type GateEvent,
  type GateOutput,
  type GateStep,
  type Segment,
} from "./model";

/** A pure reducer, and the only source of finals. It holds no state: `advance` takes a gate and gives the next. */
export class FinalityGate {
  static readonly EMPTY: Gate = Object.freeze({
    segment: null,
    lastSegmentId: 0,
    usedUntil: 0,
    history: Object.freeze([]),
  });

  constructor(
    /** Grammar correction: punctuation and known names. It sees text alone, so it can change nothing else. */
    private readonly correct: (text: string) => string = (text) => text,
    private readonly guards: Guards = GUARDS,
  ) {}

  advance(gate: Gate, event: GateEvent): GateStep {
    const { guards } = this;
    const ignored = { gate, output: [] };
    if (event.type === "close") return this.close(gate);
    if (event.type === "start") return guards.isNewSegment(gate, event.segmentId) ? this.start(gate, event) : ignored;

    const { segment } = gate;
    if (!segment || !guards.isOpenSegment(segment, event.segmentId)) return ignored;
    if (event.type === "recovered") {
      if (!guards.awaitsRecovery(segment)) return ignored;
      const recovered = this.kept([{ source: CandidateSource.Recovery, text: this.correct(event.text ?? "") }]);
      return this.settle(gate, {
        ...segment,
        candidates: [...segment.candidates, ...recovered],
        recoveryPending: false,
      });
    }

    if (!guards.isStillListening(segment)) return ignored;
    const end = Math.max(segment.start, event.end);
    if (event.type === "partial") {
      if (!guards.isNewerPartial(segment, event.partialIndex)) return ignored;
      const { text, partialIndex } = event;
      const extendsLastFinal = segment.overlaps && withoutEcho(gate.history.at(-1)?.text ?? "", text) !== text;
      return {
        gate: { ...gate, segment: { ...segment, partial: text, partialIndex, end } },
        output: [{ type: "partial", segmentId: segment.id, text, extendsLastFinal }],
      };
    }

    const candidates =
      event.type === "failed"
        ? this.candidates(CandidateSource.Partial, segment.partial)
        : this.candidates(event.type === "result" ? CandidateSource.Recognizer : CandidateSource.Forced, event.text);
    return this.settle(gate, {
      ...segment,
      state: "CANDIDATE",
      end,
      candidates,
      recoveryPending: event.type !== "result",
    });
  }

  /** The one way into history. A final whose index is not the last plus one is rejected. */
  append(history: readonly Final[], final: Final): readonly Final[] {
    const expected = (history.at(-1)?.finalIndex ?? -1) + 1;
    if (final.finalIndex !== expected) throw new RangeError(`The next final is ${expected}, not ${final.finalIndex}.`);
    return this.guards.freeze([...history, this.guards.freeze(final)]);
  }

  private start(
    before: Gate,
    { segmentId: id, start: heardFrom, corrects }: Extract<GateEvent, { type: "start" }>,
  ): GateStep {
    const { gate, output } = this.close(before);
    const start = this.guards.unusedAudioFrom(gate, heardFrom);
    const overlaps = heardFrom < (gate.history.at(-1)?.end ?? 0);
    const segment: Segment = {
      id,
      state: "PARTIAL",
      start,
      end: start,
      overlaps,
      partial: "",
      partialIndex: -1,
      candidates: [],
      recoveryPending: false,
      corrects,
    };
    return { gate: { ...gate, segment, lastSegmentId: id }, output };
  }

  /** Ends the open segment in this step, with whatever it has. */
  private close(gate: Gate): GateStep {
    const { segment } = gate;
    if (!segment) return { gate, output: [] };
    const cancelled: GateOutput[] = segment.recoveryPending ? [{ type: "cancel-recovery", segmentId: segment.id }] : [];
    const candidates =
      segment.state === "PARTIAL" ? this.candidates(CandidateSource.Partial, segment.partial) : segment.candidates;
    const settled = this.settle(gate, { ...segment, state: "CANDIDATE", candidates, recoveryPending: false });
    return { gate: settled.gate, output: [...cancelled, ...settled.output] };
  }

  /** Finalising and emitting happen here, together, and nowhere else. */
  private settle(gate: Gate, segment: Segment): GateStep {
    const { guards } = this;
    const { id: segmentId, start, end, corrects } = segment;
    if (!guards.mayFinalise(segment))
      return { gate: { ...gate, segment }, output: [{ type: "recover", segmentId, start, end }] };

    const closed = { ...gate, segment: null, usedUntil: Math.max(gate.usedUntil, end) };
    const best = guards.best(segment.candidates);
    if (!best) return { gate: closed, output: [{ type: "dropped", segmentId, reason: "no-words" }] };

    const last = gate.history.at(-1);
    const text = last && guards.mayBeEcho(segment) ? guards.dedup(last, best.text) : best.text;
    if (text !== best.text && !hasWords(text))
      return { gate: closed, output: [{ type: "dropped", segmentId, reason: "echo" }] };

    const final = {
      finalIndex: gate.history.length,
      segmentId,
      source: best.source,
      start,
      end,
      text,
      ...(corrects !== undefined && { corrects }),
    };
    return { gate: { ...closed, history: this.append(gate.history, final) }, output: [{ type: "final", final }] };
  }

  private candidates(source: CandidateSource, text: string): Candidate[] {
    const corrected = this.correct(text);
    return this.kept([
      { source, text },
      ...(corrected === text ? [] : [{ source: CandidateSource.Grammar, text: corrected }]),
    ]);
  }

  private kept(candidates: Candidate[]): Candidate[] {
    return candidates.filter(this.guards.isWorthKeeping);
  }
}
