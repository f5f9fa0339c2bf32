import { SAMPLE_RATE } from "./samples";

const HEADER_BYTES = 44;

/** 16 kHz mono as a 16-bit PCM WAV file. */
export function writeWav(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // Size of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, 2 * SAMPLE_RATE, true); // Bytes a second
  view.setUint16(32, 2, true); // Bytes a frame
  view.setUint16(34, 16, true); // Bits a sample
  view.setUint32(40, 2 * samples.length, true);
  samples.forEach((sample, index) => {
    const scaled = Math.max(-(2 ** 15), Math.min(2 ** 15 - 1, Math.round(sample * 2 ** 15)));
    view.setInt16(HEADER_BYTES + 2 * index, scaled, true);
  });
  return bytes;
}
