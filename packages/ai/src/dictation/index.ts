export { recogniserFor } from "./recogniser";
export { transcribeRecording } from "./transcribe-recording";
export { MAX_SEGMENT_BYTES, transcribeSegment } from "./transcribe-segment";
export { type DictationView, viewDictation } from "./view-dictation";
