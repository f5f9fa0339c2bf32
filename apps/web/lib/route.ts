import { errorResponse } from "./api-response";
import { findRefusal } from "./request-guard";
import { getRuntime } from "./runtime";

export type RouteContext<Params> = { params: Promise<Params> };

type Handler<Context> = (request: Request, context: Context) => Promise<Response>;

/** Wraps every API handler: foreign requests are refused, errors become JSON, and nothing is cached. */
export function route<Context = RouteContext<object>>(handler: Handler<Context>): Handler<Context> {
  const guarded: Handler<Context> = async (request, context) => {
    const source = { host: request.headers.get("host"), origin: request.headers.get("origin") };
    const refusal = findRefusal(source, (await getRuntime()).config.url);
    return refusal ? errorResponse(refusal) : handler(request, context);
  };
  return async (request, context) => {
    const response = await guarded(request, context).catch((error: unknown) =>
      // A client that hangs up, as dictation does on a partial it no longer needs, is no fault to log.
      request.signal.aborted && error === request.signal.reason
        ? new Response(null, { status: 499 })
        : errorResponse(error),
    );
    if (!response.ok) discardBody(request);
    if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
    return response;
  };
}

/** A half-read upload would stall the connection, and with it the browser's next request. */
function discardBody({ body }: Request): void {
  // It fails when the client hangs up, which is as good.
  if (body && !body.locked) body.pipeTo(new WritableStream()).catch(() => {});
}
