import { join } from "node:path";
import { scoreLayouts } from "../quality/layouts";
import { rowsOf } from "./scores";

export const run = async (folder: string) => rowsOf(await scoreLayouts(join(folder, "layouts")));
