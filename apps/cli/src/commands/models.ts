import { readConfig } from "@sincerely/config";
import {
  type DownloadProgress,
  installRuntime,
  LOCAL_MODELS,
  type LocalModelView,
  lacksRuntime,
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
  const { dataDir, hub } = readConfig();
  const models = names.length > 0 ? names.map(requireModel) : LOCAL_MODELS;
  if (action && lacksRuntime(dataDir)) {
    warn("Installing the library that runs the models, with npm. It takes about 500 MB of disk, once.");
    await installRuntime(dataDir);
  }
  for (const model of models) {
    const onProgress = reporter(model.name);
    print(describe(await (action ? pullModel(dataDir, model, { hub, onProgress }) : viewModel(dataDir, model))));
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
