// Released under `@sincerely/ai/dictation`, and since moved. Import them from their homes.

export {
  type DictationView,
  MAX_SEGMENT_BYTES,
  recogniserFor,
  transcribeRecording,
  transcribeSegment,
  viewDictation,
} from "@sincerely/models/speech";
