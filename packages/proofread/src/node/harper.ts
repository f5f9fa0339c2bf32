import { slimBinary } from "harper.js/slimBinary";
import { EnglishChecker } from "../english/english-checker";

/** The process's one checker. Harper is loaded at its first check. */
export const englishChecker = new EnglishChecker(slimBinary);
