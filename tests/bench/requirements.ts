import { join } from "node:path";
import { scoreRequirements } from "../quality/requirements";
import { chooseReaders, levelRow } from "./readers";
import { rowsOf } from "./scores";

const WITH_MODELS = {
  "met, with the line found": { atLeast: 55 },
  "met, at least perhaps": { atLeast: 80 },
  "unmet, but ticked": { atMost: 10 },
};

export async function run(folder: string) {
  const { models } = await chooseReaders();
  const scores = await scoreRequirements(join(folder, "letters"), models);
  return [levelRow(models ? "models" : "code"), ...rowsOf(scores, models ? WITH_MODELS : {})];
}
