import { errorResponse } from "./api-response";

/** Streams long work as JSON lines: `{ progress }` any number of times, then one `{ result }` or `{ error }`. */
export function progressResponse<Progress>(work: (report: (progress: Progress) => void) => Promise<unknown>): Response {
  const { readable, writable } = new TextEncoderStream();
  const lines = writable.getWriter();
  // Writing fails once the browser has hung up, and then there is nobody to tell.
  const send = (line: object) => lines.write(`${JSON.stringify(line)}\n`).catch(() => {});
  void work((progress) => void send({ progress }))
    .then(
      (result) => ({ result }),
      (error: unknown) => errorResponse(error).json(),
    )
    .then(send)
    .then(() => lines.close().catch(() => {}));
  return new Response(readable, {
    headers: {
      "content-type": "application/x-ndjson",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
