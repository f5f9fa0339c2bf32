export type { DictationView } from "./dictation";
export { MAX_SEGMENT_BYTES, recogniserFor, transcribeRecording, transcribeSegment, viewDictation } from "./dictation";
export { LocalSpeech } from "./local-speech";
