/** What Whisper was trained on. Everything after the microphone or the file is mono at this rate. */
export const SAMPLE_RATE = 16_000;

export function joinSamples(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
