export const CandidateSource = {
  /** The last partial of a segment that ended with nothing better. */
  Partial: "partial",
  Forced: "forced",
  Recognizer: "recognizer",
  Grammar: "grammar",
  Recovery: "recovery",
} as const;
export type CandidateSource = (typeof CandidateSource)[keyof typeof CandidateSource];

export type Candidate = Readonly<{ source: CandidateSource; text: string }>;

/** Times are seconds from the start of the take. */
export type Final = Readonly<{
  finalIndex: number;
  segmentId: number;
  source: CandidateSource;
  start: number;
  end: number;
  text: string;
  /** The index of the earlier final that this one corrects. That one stays as it was. */
  corrects?: number;
}>;

/** The open segment. Once FINAL or DROPPED it is gone from the gate. */
export type Segment = Readonly<{
  id: number;
  state: "PARTIAL" | "CANDIDATE";
  start: number;
  end: number;
  /** Whether its recogniser also heard audio of an earlier segment. Only then can a repeat be an echo. */
  overlaps: boolean;
  partial: string;
  partialIndex: number;
  candidates: readonly Candidate[];
  recoveryPending: boolean;
  corrects?: number;
}>;

export type Gate = Readonly<{
  segment: Segment | null;
  lastSegmentId: number;
  /** Audio up to here has gone into a segment. */
  usedUntil: number;
  history: readonly Final[];
}>;

export type GateEvent =
  /** Ids rise. */
  | { type: "start"; segmentId: number; start: number; corrects?: number }
  | { type: "partial"; segmentId: number; partialIndex: number; text: string; end: number }
  /** The recogniser's text at a pause. */
  | { type: "result"; segmentId: number; text: string; end: number }
  /** Long speech was cut, or the request at a pause failed. Either way the audio is decoded again. */
  | { type: "forced"; segmentId: number; text: string; end: number }
  | { type: "failed"; segmentId: number; end: number }
  /** Null when it failed or timed out. */
  | { type: "recovered"; segmentId: number; text: string | null }
  /** The take is over. */
  | { type: "close" };

export type DropReason = "no-words" | "echo";

export type GateOutput =
  /** `extendsLastFinal`: it opens with the last final's words, heard again. */
  | { type: "partial"; segmentId: number; text: string; extendsLastFinal: boolean }
  | { type: "recover"; segmentId: number; start: number; end: number }
  | { type: "cancel-recovery"; segmentId: number }
  | { type: "final"; final: Final }
  | { type: "dropped"; segmentId: number; reason: DropReason };

export type GateStep = { gate: Gate; output: GateOutput[] };
