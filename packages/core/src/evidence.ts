import type { Fact } from "./fact";
import type { Job } from "./job";
import type { Range } from "./range";

/** `missing` means that the facts do not show it, which is not to say that the user lacks it. */
export type EvidenceLevel = "shown" | "perhaps" | "missing";

/** The entailment model's view of a hypothesis, given a premise. */
export type PairReading = {
  /** For entailment, neutral and contradiction. */
  logits: number[];
  /** Its inner state for the pair as a whole, and for each word of the hypothesis. */
  whole: Float32Array;
  words: Float32Array[];
};

/** The two downloaded models that read for meaning. */
export type ReadingModels = {
  /** A vector of length 1. */
  meaningOf(text: string): Promise<number[]>;
  readPair(premise: string, hypothesis: readonly string[], signal?: AbortSignal): Promise<PairReading>;
  /** Starts loading them, for a caller that has other work to do first. */
  warmUp?(): void;
};

/** What a connected model says of one sentence. Nothing in it is believed until code has found its quotations. */
export type Judgement =
  | { verdict: "no-claim" }
  /** `quotes` are from the facts. */
  | { verdict: "supported"; quotes: string[] }
  /** `words` are from the sentence, and `quotes` from the closest facts. */
  | { verdict: "unsupported"; words: string[]; quotes: string[] };

export type Hearing = {
  /** The whole draft, for what "there" and "that job" mean. */
  text: string;
  sentences: readonly string[];
  facts: readonly Fact[];
  job: Pick<Job, "role" | "company">;
  today: string;
};

/** Judges all the sentences in one call. Null stands for each that it failed on. */
export type ClaimJudge = (hearing: Hearing, signal?: AbortSignal) => Promise<(Judgement | null)[]>;

/** Who can read for meaning here. With neither, only code checks. */
export type Readers = { models?: ReadingModels | null; judge?: ClaimJudge | null };

/** Verdicts hold no text: facts are named by `factKey`, and `basis` is a hash of all that was read. */
export type SentenceVerdict = {
  of: "sentence";
  by: keyof Readers;
  basis: string;
  /** Offsets are positions in the sentence. `fact` is the closest. */
  doubts: (Range & { fact: string | null })[];
  /** The facts that it draws on, best first. */
  facts: string[];
};

/** For a line of the post, the chance that each of the likeliest facts shows it. */
export type AskVerdict = { of: "ask"; basis: string; chances: Record<string, number> };

/** What the readers have found so far, by a hash of the sentence or the line. Checks and plans only look it up. */
export type Verdicts = Readonly<Record<string, SentenceVerdict | AskVerdict>>;

/** The user's word on whether a fact, named by `factKey`, shows a line of the post. It outranks any reader's. */
export type Ruling = { ask: string; fact: string; shows: boolean };

/** The user's word that these words of this claim are true. `sentence` is there when it was also kept as a fact. */
export type Vouch = { claim: string; words: string; sentence?: string };
