import { SAMPLE_RATE } from "./samples";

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
