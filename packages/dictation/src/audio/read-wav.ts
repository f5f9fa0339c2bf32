import { UserError } from "@sincerely/core";
import { ByteReader, type ByteSource } from "./byte-reader";
import { Resampler } from "./resampler";
import { type ReadSample, SAMPLE_FORMATS } from "./sample-formats";
import { joinSamples } from "./samples";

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
