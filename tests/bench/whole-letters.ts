import { join } from "node:path";
import { scoreWholeLetters } from "../quality/whole-letters";
import { rowsOf } from "./scores";

export const run = (folder: string) => rowsOf(scoreWholeLetters(join(folder, "letters")));
