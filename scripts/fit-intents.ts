// Fits the chat's request reader. Usage: pnpm fit:intents DATA_FOLDER [--score]
import { fit, score } from "@sincerely/intents/fitting";
import { findSentenceEmbedder } from "@sincerely/models/downloads";

const [dataDir = "", flag] = process.argv.slice(2);
const meaningOf = (await findSentenceEmbedder(dataDir))?.meaningOf;
if (!meaningOf)
  throw new Error("Name a data folder that holds the sentence model. `sincerely models pull` fetches it.");

if (flag === "--score") process.stdout.write(`${JSON.stringify(await score(meaningOf))}\n`);
else await fit(meaningOf);
