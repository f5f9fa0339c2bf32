import { FRAME_SAMPLES, levelOf, withoutRumble } from "./level";

/** In frames. Longer than the silence inside a word, before a "p" or a "t". */
export const GAP = 8;

/** The index of the level at which a cut is least likely to split a word. */
export function quietestGap(levels: readonly number[]): number {
  let best = { at: levels.length, power: Number.POSITIVE_INFINITY };
  for (let from = 0; from + GAP <= levels.length; from++) {
    const power = levels.slice(from, from + GAP).reduce((sum, level) => sum + 10 ** (level / 20), 0);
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
