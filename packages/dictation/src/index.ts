export { Resampler } from "./audio/resampler";
export { holdsSpeech, joinSamples, SAMPLE_RATE, splitAtGap } from "./audio/samples";
export { readWav, readWholeWav, writeWav } from "./audio/wav";
/** @public */
export { FinalityGate } from "./gate/finality-gate";
/** @public */
export { CandidateSource, type Final } from "./gate/model";
export { MAX_TAKE_SECONDS, type Recognise, Take } from "./take/take";
export { corrector, spokenWords } from "./text/correct";
export { insertionFor } from "./text/insertion";
