import { join } from "node:path";
import { scoreRequirements } from "../quality/requirements";
import { rowsOf } from "./scores";

export const run = (folder: string) => rowsOf(scoreRequirements(join(folder, "letters")));
