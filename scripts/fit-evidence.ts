// Fits the evidence package's weights. Usage: pnpm fit:evidence [DATA_FOLDER [--score]]
// With no folder it fits the tagger of claims. With one, the two models that rest on it and on the reading models.
import { parseJob, parseResume } from "@sincerely/documents";
import { fitReaders, fitTagger, scoreReaders } from "@sincerely/evidence/fitting";
import { findReadingModels } from "@sincerely/models";

const [dataDir, flag] = process.argv.slice(2);
const parsers = { parseJob, parseResume };
const models = dataDir ? await findReadingModels(dataDir) : undefined;
if (models === null)
  throw new Error("Name a data folder that holds the reading models. `sincerely models pull` fetches them.");

if (!models) fitTagger(parsers);
else if (flag !== "--score") await fitReaders(parsers, models);
else for (const row of await scoreReaders(parsers, models)) process.stdout.write(`${JSON.stringify(row)}\n`);
