import { sumOf } from "@sincerely/core";

/** What Whisper was trained on. Everything after the microphone or the file is mono at this rate. */
export const SAMPLE_RATE = 16_000;

export function joinSamples(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(sumOf(parts, ({ length }) => length));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const FRAMES_A_SECOND = 50;
export const FRAME_SAMPLES = SAMPLE_RATE / FRAMES_A_SECOND;

// Takes off what is below about 200 Hz: mains hum, traffic and a microphone's offset.
const HIGH_PASS = 0.92;
const SILENCE_POWER = 1e-10;

export function withoutRumble(samples: Float32Array): Float32Array {
  let [lastInput, lastOutput] = [samples[0] ?? 0, 0];
  return samples.map((sample) => {
    lastOutput = HIGH_PASS * (lastOutput + sample - lastInput);
    lastInput = sample;
    return lastOutput;
  });
}

/** In decibels below full scale, from -100. */
export function levelOf(samples: Float32Array): number {
  return 10 * Math.log10(SILENCE_POWER + samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** In frames. Longer than the silence inside a word, before a "p" or a "t". */
export const GAP = 8;

/** The index of the level at which a cut is least likely to split a word. */
export function quietestGap(levels: readonly number[]): number {
  let best = { at: levels.length, power: Number.POSITIVE_INFINITY };
  for (let from = 0; from + GAP <= levels.length; from++) {
    const power = sumOf(levels.slice(from, from + GAP), (level) => 10 ** (level / 20));
    if (power < best.power) best = { at: from + GAP / 2, power };
  }
  return best.at;
}

/** Two parts, cut in the middle third. */
export function splitAtGap(audio: Float32Array): [Float32Array, Float32Array] {
  const third = Math.floor(audio.length / FRAME_SAMPLES / 3);
  const levels = Array.from({ length: third }, (_, index) => (third + index) * FRAME_SAMPLES).map((at) =>
    levelOf(withoutRumble(audio.subarray(at, at + FRAME_SAMPLES))),
  );
  const cut = (third + quietestGap(levels)) * FRAME_SAMPLES;
  return [audio.subarray(0, cut), audio.subarray(cut)];
}

const WINDOW = 2 * FRAME_SAMPLES;
// A voice's pitch lies between 60 and 400 Hz.
const [MIN_PERIOD, MAX_PERIOD] = [SAMPLE_RATE / 400, Math.floor(SAMPLE_RATE / 60)];
// Every other sample is enough to find a pitch, at a quarter of the work.
const STEP = 2;
const MIN_PERIODICITY = 0.45;
// A word as short as "yes" has this many voiced frames.
const MIN_VOICED_FRAMES = 4;
// A hum or a beep stays at one level nearly throughout. A voice never does.
const STEADY_DB = 0.5;
const MAX_STEADY_SHARE = 0.6;
// Enough to decide on.
const MAX_VOICED_FRAMES = 200;

/** Whisper makes words out of anything, so it is given only sound that has a pitch and that rises and falls. */
export function holdsSpeech(audio: Float32Array): boolean {
  const samples = withoutRumble(audio);
  const levels: number[] = [];
  for (let at = 0; at + WINDOW + MAX_PERIOD <= samples.length; at += FRAME_SAMPLES) {
    if (isVoiced(samples, at)) levels.push(levelOf(samples.subarray(at, at + WINDOW)));
    if (levels.length === MAX_VOICED_FRAMES) break;
  }
  if (levels.length < MIN_VOICED_FRAMES) return false;
  const median = levels.toSorted((a, b) => a - b)[levels.length >> 1] ?? 0;
  const varied = levels.filter((level) => Math.abs(level - median) >= STEADY_DB).length;
  return varied >= Math.min((1 - MAX_STEADY_SHARE) * levels.length, MAX_VOICED_FRAMES / 10);
}

function isVoiced(samples: Float32Array, start: number): boolean {
  for (let period = MIN_PERIOD; period <= MAX_PERIOD; period += STEP) {
    let [product, here, there] = [0, 0, 0];
    for (let at = start; at < start + WINDOW; at += STEP) {
      const now = samples[at] ?? 0;
      const later = samples[at + period] ?? 0;
      product += now * later;
      here += now * now;
      there += later * later;
    }
    if (product > MIN_PERIODICITY * Math.sqrt(here * there)) return true;
  }
  return false;
}
