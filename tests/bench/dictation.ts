// The streaming pipeline against the same model given each utterance whole. Needs espeak-ng, and an idle machine.

import { setTimeout as sleep } from "node:timers/promises";
import { type Recognise, SAMPLE_RATE, Take, writeWav } from "@sincerely/dictation";
import { pullModel, requireModel } from "@sincerely/models/downloads";
import { LocalSpeech, recogniserFor, transcribeRecording } from "@sincerely/models/speech";
import { MODEL_CACHE } from "../models/model-cache";
import { inOneTake, readSpeech, synthesise, type Utterance } from "./dictation/recordings";
import { doubledPhrases, wordErrors, wordsOf } from "./dictation/word-errors";

const PAUSE_SECONDS = 1;
const LIVE_UTTERANCES = 12;
const CHUNK_SAMPLES = SAMPLE_RATE / 10;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const percent = (errors: number, words: number) => `${((100 * errors) / words).toFixed(1)}%`;

async function compare(
  name: string,
  utterances: Utterance[],
  takes: Utterance[],
  recognise: Recognise,
  whole: string[],
) {
  const result = { name, words: sum(takes.map(({ text }) => wordsOf(text).length)), errors: 0, doubled: 0, forced: 0 };
  const started = performance.now();
  for (const { text: said, audio } of takes) {
    const { text, finals } = await transcribeRecording([writeWav(audio)], recognise);
    result.errors += wordErrors(said, text);
    result.doubled += doubledPhrases(said, text);
    result.forced += finals.filter(({ source }) => source === "recovery").length;
  }
  return {
    ...result,
    wholeErrors: sum(utterances.map(({ text }, index) => wordErrors(text, whole[index] ?? ""))),
    seconds: (performance.now() - started) / 1000,
    audioSeconds: sum(takes.map(({ audio }) => audio.length / SAMPLE_RATE)),
  };
}

/** Plays at the pace of speech, with partials as in the browser. Seconds from each utterance's end to its final. */
async function delays(utterances: Utterance[], recognise: Recognise): Promise<number[]> {
  const { audio } = inOneTake(utterances, PAUSE_SECONDS);
  const ends = utterances.map(
    (_, index) =>
      sum(utterances.slice(0, index + 1).map(({ audio }) => audio.length)) / SAMPLE_RATE + index * PAUSE_SECONDS,
  );
  const started = performance.now();
  const now = () => (performance.now() - started) / 1000;
  const found: number[] = [];
  const onFinal = ({ end }: { end: number }) => found.push(now() - (ends.findLast((time) => time <= end) ?? 0));
  const take = new Take({ recognise, partialEvery: 1, onFinal });
  for (let at = 0; at < audio.length; at += CHUNK_SAMPLES) {
    await sleep(1000 * Math.max(0, (at + CHUNK_SAMPLES) / SAMPLE_RATE - now()));
    take.push(audio.subarray(at, at + CHUNK_SAMPLES));
  }
  await take.finish();
  return found.sort((a, b) => a - b);
}

export async function run(sharedDir: string) {
  await pullModel(MODEL_CACHE, requireModel("speech"));
  const local = new LocalSpeech({ dataDir: MODEL_CACHE, speech: { folder: null, endpoint: null } });
  const recognise = recogniserFor(null, local);
  const eachWhole = async (utterances: Utterance[]) => {
    const texts: string[] = [];
    for (const { audio } of utterances) texts.push(await recognise(audio, new AbortController().signal));
    return texts;
  };
  const [read, made] = [await readSpeech(sharedDir), await synthesise(sharedDir)];
  const madeWhole = await eachWhole(made);
  const sets = [
    await compare("read speech", read, read, recognise, await eachWhole(read)),
    await compare("synthesised, with pauses", made, [inOneTake(made, PAUSE_SECONDS)], recognise, madeWhole),
    await compare("synthesised, no pauses", made, [inOneTake(made, 0)], recognise, madeWhole),
  ];
  const waits = await delays(made.slice(0, LIVE_UTTERANCES), recognise);
  local.stop();

  const total = (field: Exclude<keyof (typeof sets)[number], "name">) => sum(sets.map((set) => set[field]));
  const gap = (100 * (total("errors") - total("wholeErrors"))) / total("words");
  const pace = total("seconds") / total("audioSeconds");
  const [median = 0, longest = 0] = [waits[waits.length >> 1], waits.at(-1)];
  return [
    ...sets.map(({ name, words, errors, wholeErrors, forced }) => ({
      measure: `Word errors, ${name} (${words} words, ${forced} forced cuts)`,
      value: `${percent(errors, words)}; whole ${percent(wholeErrors, words)}`,
      target: "-",
      met: true,
    })),
    {
      measure: "Word errors above whole, pooled",
      value: `${gap.toFixed(1)} points`,
      target: "at most 2",
      met: gap <= 2,
    },
    { measure: "Doubled phrases", value: total("doubled"), target: 0, met: total("doubled") === 0 },
    { measure: "Time taken, against the audio's", value: pace.toFixed(2), target: "under 1", met: pace < 1 },
    {
      measure: "From a pause to its final",
      value: `median ${median.toFixed(1)} s, longest ${longest.toFixed(1)} s`,
      target: "median under 2 s",
      met: median < 2,
    },
  ];
}
