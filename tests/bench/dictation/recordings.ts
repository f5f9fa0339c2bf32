import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { joinSamples, readWholeWav, SAMPLE_RATE } from "@sincerely/dictation";

export type Utterance = { text: string; audio: Float32Array };

const SYNTHESISED_SECONDS = 300;
const VOICES = ["en-us", "en-gb", "en-us+f3", "en-gb-x-rp"];
const AUDIBLE = 0.003;

const jsonLines = <Line>(path: string): Line[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const decode = (wav: Uint8Array) => readWholeWav([wav], SYNTHESISED_SECONDS);

export const readSpeech = (sharedDir: string): Promise<Utterance[]> =>
  Promise.all(
    jsonLines<{ file: string; text: string }>(join(sharedDir, "data/speech.jsonl")).map(async ({ file, text }) => ({
      text,
      audio: await decode(readFileSync(join(sharedDir, "data", file))),
    })),
  );

/** The cases' sentences, said by espeak-ng with no silence at either end. Figures have too many right spellings. */
export async function synthesise(sharedDir: string): Promise<Utterance[]> {
  const cases = join(sharedDir, "cases");
  const sentences = readdirSync(cases, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("claims.jsonl"))
    .sort()
    .flatMap((path) => jsonLines<{ text: string }>(join(cases, path)).map(({ text }) => text))
    .filter((text) => !/\d/.test(text));
  const utterances: Utterance[] = [];
  for (let samples = 0, count = 0; samples < SYNTHESISED_SECONDS * SAMPLE_RATE; count++) {
    const text = sentences[count % sentences.length] ?? "";
    const voice = VOICES[Math.floor((VOICES.length * samples) / (SYNTHESISED_SECONDS * SAMPLE_RATE))] ?? "en";
    const said = await decode(
      execFileSync("espeak-ng", ["-v", voice, "-s", "155", "--stdout"], { input: text.replaceAll(",", "") }),
    );
    const isAudible = (sample: number) => Math.abs(sample) > AUDIBLE;
    const audio = said.subarray(said.findIndex(isAudible), said.findLastIndex(isAudible) + 1);
    utterances.push({ text, audio });
    samples += audio.length;
  }
  return utterances;
}

export const inOneTake = (utterances: Utterance[], pauseSeconds: number): Utterance => ({
  text: utterances.map(({ text }) => text).join(" "),
  audio: joinSamples(utterances.flatMap(({ audio }) => [audio, new Float32Array(pauseSeconds * SAMPLE_RATE)])),
});
