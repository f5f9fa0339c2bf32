import { expect, it } from "vitest";
import { tone } from "../testing";
import { levelOf } from "./samples";
import { readWholeWav, SAMPLE_FORMATS, writeWav } from "./wav";

const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const chunk = (name, body, size = body.length) =>
  Buffer.concat([Buffer.from(name), u32(size), body, Buffer.alloc(body.length % 2)]);

function wav({ rate = 16_000, bits = 16, channels = 1, format = 1, hertz = 440, extensible = false, size } = {}) {
  const data = Buffer.alloc((2 * rate * channels * bits) / 8);
  for (let at = 0; at < data.length; at += bits / 8) {
    const value = 0.2 * Math.sin((2 * Math.PI * hertz * Math.floor((8 * at) / bits / channels)) / rate);
    if (format === 3) data[bits === 32 ? "writeFloatLE" : "writeDoubleLE"](value, at);
    else if (bits === 8) data[at] = Math.round(128 + 128 * value);
    else data.writeIntLE(Math.round(value * 2 ** (bits - 1)), at, bits / 8);
  }
  const basic = [u16(extensible ? 0xfffe : format, channels), u32(rate), u32(0), u16(0, bits)];
  const fmt = Buffer.concat(extensible ? [...basic, u16(22, bits), u32(0), u16(format), Buffer.alloc(14)] : basic);
  const chunks = [chunk("JUNK", Buffer.from("odd")), chunk("fmt ", fmt), chunk("data", data, size)];
  return Buffer.concat([Buffer.from("RIFF\0\0\0\0WAVE"), ...chunks]);
}

async function read(bytes, maxSeconds = 600) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / 777) }, (_, n) =>
    bytes.subarray(777 * n, 777 * (n + 1)),
  );
  return readWholeWav(pieces, maxSeconds);
}

it.each([
  ...[8_000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000].map((rate) => ({ rate })),
  { bits: 8 },
  { bits: 24, channels: 2, rate: 44_100, extensible: true },
  { bits: 32 },
  { bits: 32, format: 3 },
  { bits: 64, format: 3 },
  { size: 0 },
  { size: 0xffff_ffff },
  { size: 1_000_000 },
])("reads %j as the same 16 kHz sound", async (format) => {
  const [samples, expected] = [await read(wav(format)), tone(2, 440)];
  expect(samples.length).toBe(expected.length);
  expect(levelOf(samples.map((sample, index) => sample - expected[index]))).toBeLessThan(-50);
});

it("does not fold a sound that is too high into the range of speech", async () => {
  expect(levelOf(await read(wav({ rate: 48_000, hertz: 12_000 })))).toBeLessThan(-60);
});

it("decodes the telephone encodings", () => {
  const decode = (format, byte) => SAMPLE_FORMATS[format](new DataView(Uint8Array.of(byte).buffer), 0) * 2 ** 15;
  expect([0xd5, 0xaa, 0x2a].map((byte) => decode("6:8", byte))).toEqual([8, 32_256, -32_256]);
  expect([0xff, 0x80, 0x00].map((byte) => decode("7:8", byte))).toEqual([0, 32_124, -32_124]);
});

it("reads back what is written, and clips what is too loud", async () => {
  expect([...(await read(writeWav(Float32Array.of(0.5, -0.25, -3))))]).toEqual([0.5, -0.25, -1]);
});

it.each([
  [Buffer.alloc(0), "is empty"],
  [Buffer.from("ID3"), "not a WAV"],
  [wav().subarray(0, 40), "cut short"],
  [wav({ format: 2 }), "compressed"],
  [wav({ rate: 10 }), "at 10 Hz"],
])("names what is wrong with a file (%#)", async (bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});

it("refuses a recording over the limit, by its header or else as it comes", async () => {
  await expect(read(wav().subarray(0, 100), 1)).rejects.toThrow("limit of 1 seconds");
  await expect(read(wav({ size: 0 }), 1)).rejects.toThrow("limit of 1 seconds");
});
