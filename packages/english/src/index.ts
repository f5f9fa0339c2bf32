export { foldCase, phraseCounter, wordSet } from "./word-list";
