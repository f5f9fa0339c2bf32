import { joinSamples, SAMPLE_RATE } from "../audio/samples";

const sound = (seconds: number, at: (time: number) => number) =>
  Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => at(index / SAMPLE_RATE));

export const silence = (seconds: number) => sound(seconds, () => 0);

export const tone = (seconds: number, hertz: number) =>
  sound(seconds, (time) => 0.2 * Math.sin(2 * Math.PI * hertz * time));

export function noise(seconds: number, loudness: number): Float32Array {
  let seed = 1;
  return sound(seconds, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return loudness * (seed / 2 ** 30 - 1);
  });
}

/** A buzz that swells four times a second, as syllables do. It passes for speech with all but a real recogniser. */
export const voice = (seconds: number) =>
  sound(seconds, (time) => 0.4 * Math.sin(4 * Math.PI * time) ** 2 * (((time * 140) % 1) - 0.5));

export const inTurn = (...parts: Float32Array[]) => joinSamples(parts);

export const together = (first: Float32Array, second: Float32Array) =>
  first.map((sample, index) => sample + (second[index] ?? 0));
