import { homedir } from "node:os";
import { join } from "node:path";

/** The data folder of tests and benchmarks. Outside the checkout, so that a fresh clone need not download again. */
export const MODEL_CACHE = join(homedir(), ".cache", "sincerely-tests");
