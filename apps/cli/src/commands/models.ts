import { readConfig } from "@sincerely/config";
import {
  type DownloadProgress,
  LOCAL_MODELS,
  type LocalModelView,
  pullModel,
  requireModel,
  viewModel,
} from "@sincerely/models/downloads";
import { EXIT, type ExitCode, parseArguments, usageError } from "../terminal/command";
import { print, warn } from "../terminal/output";

const PROGRESS_STEP_PERCENT = 10;

export async function run(args: string[]): Promise<ExitCode> {
  const [action, ...names] = parseArguments({ args, allowPositionals: true }).positionals;
  if (action !== undefined && action !== "pull") throw usageError(`There is no action "${action}".`);
  const { dataDir } = readConfig();
  for (const model of names.length > 0 ? names.map(requireModel) : LOCAL_MODELS) {
    const view = action ? pullModel(dataDir, model, { onProgress: reporter(model.name) }) : viewModel(dataDir, model);
    print(describe(await view));
  }
  return EXIT.done;
}

function reporter(name: string) {
  let next = PROGRESS_STEP_PERCENT;
  return ({ bytes, total }: DownloadProgress) => {
    const percent = Math.floor((100 * bytes) / total);
    if (percent < next) return;
    warn(`${name}: ${percent}%`);
    next = percent - (percent % PROGRESS_STEP_PERCENT) + PROGRESS_STEP_PERCENT;
  };
}

const describe = ({ name, repository, bytes, ready, fault }: LocalModelView): string =>
  `${name} (${repository}, ${Math.round(bytes / 1e6)} MB): ${ready ? "ready" : (fault ?? "not downloaded")}`;
