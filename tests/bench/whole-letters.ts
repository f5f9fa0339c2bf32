import { join } from "node:path";
import { scoreWholeLetters } from "../quality/whole-letters";
import { chooseReaders, levelRow } from "./readers";
import { rowsOf } from "./scores";

const TARGETS = { code: [35, 4], models: [72, 10], judge: [92, 5] } as const;

export async function run(folder: string) {
  const readers = await chooseReaders();
  const [caught, flagged] = TARGETS[readers.level];
  return [
    levelRow(readers.level),
    ...rowsOf(await scoreWholeLetters(join(folder, "letters"), readers), {
      "untrue caught": { atLeast: caught },
      "true flagged": { atMost: flagged },
      "true flagged as errors": { atMost: 2 },
      "true changed by revising": { atMost: 2 },
    }),
  ];
}
