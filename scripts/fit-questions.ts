// Fits the matcher of forms' questions. Usage: pnpm fit:questions DATA_FOLDER
import { fitQuestions } from "@sincerely/evidence/fitting/questions";
import { findSentenceEmbedder } from "@sincerely/models/downloads";

const meaningOf = (await findSentenceEmbedder(process.argv[2] ?? ""))?.meaningOf;
if (!meaningOf)
  throw new Error("Name a data folder that holds the sentence model. `sincerely models pull` fetches it.");

for (const row of await fitQuestions(meaningOf)) process.stdout.write(`${JSON.stringify(row)}\n`);
