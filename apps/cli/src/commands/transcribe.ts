import { readConfig } from "@sincerely/config";
import { LocalSpeech, recogniserFor, transcribeRecording } from "@sincerely/models/speech";
import { readSources, SOURCE_OPTIONS } from "../options/source-options";
import { type ExitCode, parseArguments } from "../terminal/command";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { requireOneStandardInput } from "../terminal/input";

const options = { ...JSON_OPTION, ...SOURCE_OPTIONS } as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  requireOneStandardInput([values.resume, values.job, ...positionals]);
  const sources = await readSources(values);
  const config = readConfig();
  const localSpeech = new LocalSpeech(config);
  const recognise = recogniserFor(config.speech.endpoint, localSpeech);
  return forEachFile(positionals, {
    json: values.json,
    stream: (wav) => transcribeRecording(wav, recognise, sources),
    describe: ({ text }) => text,
  }).finally(() => localSpeech.stop());
}
