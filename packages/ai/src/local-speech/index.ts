export { LocalSpeech } from "./local-speech";
