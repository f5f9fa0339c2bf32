import { joinSamples, SAMPLE_RATE } from "./samples";

// Zero crossings of the filter on each side. Enough to keep what is above 8 kHz from folding into the speech.
const LOBES = 12;
const PHASES = 128;

/** Brings a stream to 16 kHz through a windowed sinc filter. The result does not depend on how it is chunked. */
export class Resampler {
  private readonly reach: number;
  private readonly filters: Float32Array[];
  private held: Float32Array;
  private dropped = 0;
  private produced = 0;

  constructor(private readonly fromRate: number) {
    const cutoff = 0.95 * Math.min(1, SAMPLE_RATE / fromRate);
    const reach = Math.ceil(LOBES / cutoff);
    this.reach = reach;
    this.held = new Float32Array(reach);
    this.filters = Array.from({ length: PHASES }, (_, phase) =>
      Float32Array.from({ length: 2 * reach + 1 }, (_, tap) => {
        const distance = tap - reach - phase / PHASES;
        const window = 0.5 + 0.5 * Math.cos((Math.PI * distance) / (reach + 1));
        return distance === 0 ? cutoff : (window * Math.sin(Math.PI * cutoff * distance)) / (Math.PI * distance);
      }),
    );
  }

  push(samples: Float32Array): Float32Array {
    if (this.fromRate === SAMPLE_RATE) return samples;
    const input = joinSamples([this.held, samples]);
    const output: number[] = [];
    for (let at = this.position(); at + 2 * this.reach < input.length; at = this.position()) {
      const first = Math.floor(at);
      const filter = this.filters[Math.floor((at - first) * PHASES)] ?? [];
      let sum = 0;
      for (let tap = 0; tap < filter.length; tap++) sum += (filter[tap] ?? 0) * (input[first + tap] ?? 0);
      output.push(sum);
      this.produced++;
    }
    const used = Math.min(input.length, Math.floor(this.position()));
    this.held = input.slice(used);
    this.dropped += used;
    return Float32Array.from(output);
  }

  /** The last samples, which the filter held back. */
  flush(): Float32Array {
    return this.push(new Float32Array(this.fromRate === SAMPLE_RATE ? 0 : this.reach));
  }

  private position(): number {
    return (this.produced * this.fromRate) / SAMPLE_RATE - this.dropped;
  }
}
