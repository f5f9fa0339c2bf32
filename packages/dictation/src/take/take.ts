import { UserError } from "@sincerely/core";
import { holdsSpeech, SAMPLE_RATE } from "../audio/samples";
import { FinalityGate } from "../gate/finality-gate";
import type { DropReason, Final, GateEvent } from "../gate/model";
import { isMadeUp } from "../text/correct";
import { type Cut, Segmenter, type Stretch } from "./segmenter";

export const MAX_TAKE_SECONDS = 600;
// Generous, because giving up loses words and a slow machine only delays them.
const REQUEST_TIMEOUT_MS = 90_000;
const RECOVERY_ATTEMPTS = 2;

/** Turns at most 30 seconds of 16 kHz audio into text. */
export type Recognise = (audio: Float32Array, signal: AbortSignal) => Promise<string>;

type TakeOptions = {
  recognise: Recognise;
  /** Punctuation and known names. */
  correct?: (text: string) => string;
  /** Seconds of new audio between two partials. Without it there are none. */
  partialEvery?: number;
  /** Empty once its segment has ended. */
  onPartial?: (text: string) => void;
  onFinal?: (final: Final) => void;
  onDrop?: (segmentId: number, reason: DropReason) => void;
  /** A segment could not be decoded, even by recovery. Its last partial, if any, has been settled in its place. */
  onFailure?: (error: unknown) => void;
  /** The take is as long as it may be. Further audio is ignored. */
  onLimit?: () => void;
};

/**
 * Drives the gate for one recording, with one request at a time. Audio waits in a queue, so a segment is announced
 * only after the one before it has settled, and a slow recogniser costs partials but never audio.
 */
export class Take {
  private readonly reducer: FinalityGate;
  private gate = FinalityGate.EMPTY;
  private readonly segmenter = new Segmenter();
  private readonly cuts: Cut[] = [];
  private samples = 0;
  private isOver = false;
  private work: Promise<void> | null = null;
  private readonly cancelled = new AbortController();
  private partialRequest: AbortController | null = null;
  private partials: { text: string; end: number }[] = [];
  private lastPartialEnd = 0;

  constructor(private readonly options: TakeOptions) {
    this.reducer = new FinalityGate(options.correct);
  }

  push(audio: Float32Array): void {
    if (this.isOver) return;
    const accepted = audio.subarray(0, MAX_TAKE_SECONDS * SAMPLE_RATE - this.samples);
    this.samples += accepted.length;
    this.enqueue(this.segmenter.push(accepted));
    if (accepted.length === audio.length) return;
    this.end();
    this.options.onLimit?.();
  }

  /** Resolves when no audio is waiting. A reader that is faster than the recogniser waits on it. */
  async caughtUp(): Promise<void> {
    while (this.work) await this.work;
  }

  /** Settles all that was said. */
  async finish(): Promise<readonly Final[]> {
    this.end();
    await this.caughtUp();
    this.send({ type: "close" });
    return this.gate.history;
  }

  /** Stops at once. Nothing more is sent or reported. */
  cancel(): void {
    this.isOver = true;
    this.cuts.length = 0;
    this.cancelled.abort();
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.enqueue(this.segmenter.flush());
  }

  private enqueue(cuts: Cut[]): void {
    this.cuts.push(...cuts);
    if (cuts.length > 0) this.partialRequest?.abort();
    this.work ??=
      this.next()?.finally(() => {
        this.work = null;
        this.enqueue([]);
      }) ?? null;
  }

  private next(): Promise<void> | null {
    const cut = this.cuts.shift();
    if (cut) return this.settle(cut);
    const { partialEvery } = this.options;
    const stretch = !this.isOver && partialEvery && this.segmenter.speaking(this.lastPartialEnd + partialEvery);
    return stretch ? this.preview(stretch) : null;
  }

  private async preview({ segmentId, start, end, audio }: Stretch): Promise<void> {
    // The first partial waits for a word or two.
    const isJustOpened = this.lastPartialEnd <= start;
    this.lastPartialEnd = end;
    if (isJustOpened) return;
    this.announce(segmentId, start);
    this.partialRequest = new AbortController();
    // A failed partial costs nothing: the segment's own request will show whether the fault lasts.
    const text = await this.decode(audio, this.partialRequest.signal).catch(() => null);
    if (text === null) return;
    const partialIndex = this.partials.push({ text, end }) - 1;
    this.send({ type: "partial", segmentId, partialIndex, text, end });
  }

  private async settle({ segmentId, start, end, audio, forced }: Cut): Promise<void> {
    this.announce(segmentId, start);
    if (forced) {
      // A partial that ran past the cut holds words of the next segment.
      const text = this.partials.findLast((partial) => partial.end <= end)?.text ?? "";
      this.send({ type: "forced", segmentId, text, end });
    } else {
      const text = await this.decode(audio).catch(() => null);
      this.send(text === null ? { type: "failed", segmentId, end } : { type: "result", segmentId, text, end });
    }
    if (this.gate.segment?.recoveryPending) await this.recover(segmentId, audio);
  }

  private async recover(segmentId: number, audio: Float32Array): Promise<void> {
    let failure: unknown;
    for (let attempt = 0; attempt < RECOVERY_ATTEMPTS; attempt++) {
      const text = await this.decode(audio).catch((error: unknown) => {
        failure = error;
        return null;
      });
      if (text !== null) return this.send({ type: "recovered", segmentId, text });
    }
    this.send({ type: "recovered", segmentId, text: null });
    if (!this.cancelled.signal.aborted) this.options.onFailure?.(failure);
  }

  private announce(segmentId: number, start: number): void {
    if (this.gate.segment?.id === segmentId) return;
    this.partials = [];
    this.send({ type: "start", segmentId, start });
  }

  private async decode(audio: Float32Array, ...stops: AbortSignal[]): Promise<string> {
    if (!holdsSpeech(audio)) return "";
    const timeout = new AbortController();
    const tooSlow = new UserError("model-silent", "The speech recogniser stopped answering. Try again.");
    const timer = setTimeout(() => timeout.abort(tooSlow), REQUEST_TIMEOUT_MS);
    const signal = AbortSignal.any([timeout.signal, this.cancelled.signal, ...stops]);
    try {
      signal.throwIfAborted();
      return await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        this.options.recognise(audio, signal).then((text) => resolve(isMadeUp(text, audio) ? "" : text), reject);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  private send(event: GateEvent): void {
    if (this.cancelled.signal.aborted) return;
    const { gate, output } = this.reducer.advance(this.gate, event);
    this.gate = gate;
    const { onPartial, onFinal, onDrop } = this.options;
    for (const step of output) {
      if (step.type === "partial") onPartial?.(step.text);
      if (step.type === "final" || step.type === "dropped") onPartial?.("");
      if (step.type === "final") onFinal?.(step.final);
      if (step.type === "dropped") onDrop?.(step.segmentId, step.reason);
    }
  }
}
