import { modelFailure } from "./failure";

/** A fetch that gives up when nothing arrives for `silenceMs`, however long the whole reply takes. */
export const fetchUntilSilent =
  (silenceMs: number): typeof fetch =>
  async (input, init) => {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(modelFailure("silent")), silenceMs).unref();
    const signal = init?.signal ? AbortSignal.any([init.signal, silence.signal]) : silence.signal;
    try {
      // No redirects: the text goes to the address that the owner chose and to no other.
      const response = await fetch(input, { ...init, signal, redirect: "manual" });
      timer.refresh();
      const watched = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          timer.refresh();
          controller.enqueue(chunk);
        },
        flush: () => clearTimeout(timer),
      });
      return new Response(response.body?.pipeThrough(watched), response);
    } catch (error) {
      clearTimeout(timer);
      throw error;
    }
  };
