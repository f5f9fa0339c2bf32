export type ReadSample = (view: DataView, at: number) => number;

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
