export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Reads a stream in pieces of a chosen size. */
export class ByteReader {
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
