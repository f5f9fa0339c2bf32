import { UserError } from "@sincerely/core";
import { Resampler } from "./resampler";
import { joinSamples, SAMPLE_RATE } from "./samples";

type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Reads a stream in pieces of a chosen size. */
class ByteReader {
  private readonly chunks: AsyncGenerator<Uint8Array>;
  private rest: Uint8Array = new Uint8Array(0);

  constructor(source: ByteSource) {
    this.chunks = (async function* () {
      yield* source;
    })();
  }

  /** Shorter than asked only at the end of the stream. */
  async read(length: number): Promise<DataView> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      if (this.rest.length === 0) {
        const next = await this.chunks.next();
        if (next.done) break;
        this.rest = next.value;
      }
      const part = this.rest.subarray(0, length - filled);
      bytes.set(part, filled);
      filled += part.length;
      this.rest = this.rest.subarray(part.length);
    }
    return new DataView(bytes.buffer, 0, filled);
  }

  async close(): Promise<void> {
    await this.chunks.return(undefined);
  }
}

type ReadSample = (view: DataView, at: number) => number;

const [PCM, FLOAT, A_LAW, MU_LAW] = [1, 3, 6, 7];

// The two telephone encodings of ITU-T G.711.
const readALaw: ReadSample = (view, at) => {
  const code = view.getUint8(at) ^ 0x55;
  const [exponent, mantissa] = [(code >> 4) & 7, ((code & 15) << 4) + 8];
  return ((code & 0x80 ? 1 : -1) * (exponent === 0 ? mantissa : (mantissa + 256) << (exponent - 1))) / 2 ** 15;
};
const readMuLaw: ReadSample = (view, at) => {
  const code = ~view.getUint8(at);
  return ((code & 0x80 ? -1 : 1) * (((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132)) / 2 ** 15;
};

/** By a WAV file's format tag and its bits per sample. Each gives -1 to 1. */
export const SAMPLE_FORMATS: Record<string, ReadSample> = {
  [`${PCM}:8`]: (view, at) => (view.getUint8(at) - 128) / 128,
  [`${PCM}:16`]: (view, at) => view.getInt16(at, true) / 2 ** 15,
  [`${PCM}:24`]: (view, at) => (view.getUint16(at, true) + view.getInt8(at + 2) * 2 ** 16) / 2 ** 23,
  [`${PCM}:32`]: (view, at) => view.getInt32(at, true) / 2 ** 31,
  [`${FLOAT}:32`]: (view, at) => view.getFloat32(at, true),
  [`${FLOAT}:64`]: (view, at) => view.getFloat64(at, true),
  [`${A_LAW}:8`]: readALaw,
  [`${MU_LAW}:8`]: readMuLaw,
};

type Format = { channels: number; rate: number; sampleBytes: number; readSample: ReadSample };

const EXTENSIBLE = 0xfffe;
const [MIN_RATE, MAX_RATE, MAX_CHANNELS] = [4_000, 384_000, 32];
// Room for tags and cover art before the sound.
const MAX_HEADER_BYTES = 2 ** 24;
// A recorder that writes to a pipe cannot go back to fill in the size, and leaves 0 or a huge one.
const UNKNOWN_SIZE_FROM = 0x7f00_0000;

const unreadable = (why: string) => new UserError("bad-audio", `${why} Save it as a 16-bit PCM WAV file.`);
const tag = (view: DataView, at: number) => String.fromCharCode(...new Uint8Array(view.buffer, at, 4));

/** A WAV file of any common rate, depth and number of channels, as 16 kHz mono, about a second at a time. */
export async function* readWav(source: ByteSource, maxSeconds: number): AsyncGenerator<Float32Array> {
  const reader = new ByteReader(source);
  try {
    const { format, dataBytes } = await readHeader(reader);
    const bytesASecond = format.rate * format.channels * format.sampleBytes;
    const requireWithinLimit = (bytes: number) => {
      if (bytes <= maxSeconds * bytesASecond) return;
      const limit = maxSeconds > 60 ? `${maxSeconds / 60} minutes` : `${maxSeconds} seconds`;
      throw new UserError("too-large", `The recording is over the limit of ${limit}. Split it into shorter ones.`);
    };
    if (Number.isFinite(dataBytes)) requireWithinLimit(dataBytes);

    const resampler = new Resampler(format.rate);
    for (let read = 0; read < dataBytes; ) {
      const block = await reader.read(Math.min(bytesASecond, dataBytes - read));
      if (block.byteLength === 0) break;
      read += block.byteLength;
      requireWithinLimit(read);
      yield resampler.push(toMono(block, format));
    }
    yield resampler.flush();
  } finally {
    await reader.close();
  }
}

export async function readWholeWav(source: ByteSource, maxSeconds: number): Promise<Float32Array> {
  const parts: Float32Array[] = [];
  for await (const part of readWav(source, maxSeconds)) parts.push(part);
  return joinSamples(parts);
}

async function readHeader(reader: ByteReader): Promise<{ format: Format; dataBytes: number }> {
  const riff = await reader.read(12);
  if (riff.byteLength === 0) throw new UserError("bad-audio", "The file is empty. Record it again.");
  if (!["RIFF", "RF64"].includes(tag(riff, 0)) || tag(riff, 8) !== "WAVE") throw unreadable("This is not a WAV file.");
  let format: Format | undefined;
  for (let read = 0; read < MAX_HEADER_BYTES; ) {
    const head = await reader.read(8);
    if (head.byteLength < 8) break;
    const size = head.getUint32(4, true);
    if (tag(head, 0) === "data" && format) {
      return { format, dataBytes: size === 0 || size >= UNKNOWN_SIZE_FROM ? Number.POSITIVE_INFINITY : size };
    }
    read += 8 + size;
    const body = await reader.read(Math.min(MAX_HEADER_BYTES, size + (size % 2)));
    if (tag(head, 0) === "fmt " && body.byteLength >= 16) format = readFormat(body);
  }
  throw unreadable("This WAV file is broken or cut short: no sound was found in it.");
}

function readFormat(body: DataView): Format {
  const isExtensible = body.getUint16(0, true) === EXTENSIBLE && body.byteLength >= 26;
  const [channels, rate, bits] = [body.getUint16(2, true), body.getUint32(4, true), body.getUint16(14, true)];
  const readSample = SAMPLE_FORMATS[`${body.getUint16(isExtensible ? 24 : 0, true)}:${bits}`];
  if (!readSample) throw unreadable("This WAV file is compressed in a way that cannot be read.");
  if (channels < 1 || channels > MAX_CHANNELS || rate < MIN_RATE || rate > MAX_RATE) {
    throw unreadable(`This WAV file claims ${channels} channels at ${rate} Hz, which cannot be read.`);
  }
  return { channels, rate, sampleBytes: bits / 8, readSample };
}

function toMono(block: DataView, { channels, sampleBytes, readSample }: Format): Float32Array {
  const mono = new Float32Array(Math.floor(block.byteLength / (channels * sampleBytes)));
  for (let frame = 0; frame < mono.length; frame++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++) {
      sum += readSample(block, (frame * channels + channel) * sampleBytes);
    }
    mono[frame] = Number.isFinite(sum) ? sum / channels : 0;
  }
  return mono;
}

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
