import { FRAME_SAMPLES, levelOf, SAMPLE_RATE, withoutRumble } from "./samples";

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
