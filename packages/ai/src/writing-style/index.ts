export type { UpdateWritingStyleResult } from "./approval-result";
