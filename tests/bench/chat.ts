import { join } from "node:path";
import { scoreChat } from "../quality/chat";
import { rowsOf } from "./scores";

export const run = async (folder: string) => rowsOf(await scoreChat(join(folder, "chat")));
