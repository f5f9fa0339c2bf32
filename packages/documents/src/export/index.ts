export { exportLetter } from "./export-letter";
export type { Letter, LetterFile } from "./letter";
