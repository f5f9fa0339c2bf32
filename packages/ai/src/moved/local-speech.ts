// Released under `@sincerely/ai/local-speech`, and since moved. Import them from their homes.

export { LocalSpeech } from "@sincerely/models/speech";
