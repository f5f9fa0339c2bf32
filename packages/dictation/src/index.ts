export { splitAtGap } from "./audio/gaps";
export { holdsSpeech } from "./audio/holds-speech";
export { readWav, readWholeWav } from "./audio/read-wav";
export { Resampler } from "./audio/resampler";
export { joinSamples, SAMPLE_RATE } from "./audio/samples";
export { writeWav } from "./audio/write-wav";
/** @public */
export { FinalityGate } from "./gate/finality-gate";
/** @public */
export { CandidateSource, type Final } from "./gate/model";
export { MAX_TAKE_SECONDS, type Recognise, Take } from "./take/take";
export { corrector } from "./text/correct";
export { insertionFor } from "./text/insertion";
export { spokenWords } from "./text/spoken-words";
