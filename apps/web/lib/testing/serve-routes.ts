import type { IncomingMessage, RequestListener } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Route modules by their path, written as their folders are: `/api/drafts/[id]`. */
export type Routes = Record<string, object>;

/** Does for route modules what Next does, without a build. */
export const serveRoutes =
  (routes: Routes): RequestListener =>
  async (incoming, outgoing) => {
    const hangUp = new AbortController();
    outgoing.on("close", () => outgoing.writableFinished || hangUp.abort());
    const response = await dispatch(routes, toRequest(incoming, hangUp.signal));
    outgoing.writeHead(response.status, [...response.headers].flat());
    await pipeline(response.body ?? [], outgoing).catch(() => outgoing.destroy());
  };

async function dispatch(routes: Routes, request: Request): Promise<Response> {
  for (const [pattern, module] of Object.entries(routes)) {
    const params = matchPath(pattern, new URL(request.url).pathname);
    if (!params) continue;
    const handler = Reflect.get(module, request.method);
    return handler ? handler(request, { params: Promise.resolve(params) }) : new Response(null, { status: 405 });
  }
  return new Response(null, { status: 404 });
}

function matchPath(pattern: string, path: string) {
  const wanted = pattern.split("/");
  const given = path.split("/").map(decodeURIComponent);
  const params: Record<string, string | string[] | undefined> = {};
  for (const [index, part] of wanted.entries()) {
    if (part.startsWith("[...")) return { ...params, [part.slice(4, -1)]: given.slice(index) };
    if (part.startsWith("[")) params[part.slice(1, -1)] = given[index];
    else if (part !== given[index]) return null;
  }
  return wanted.length === given.length ? params : null;
}

function toRequest(incoming: IncomingMessage, signal: AbortSignal): Request {
  const { method, url, socket } = incoming;
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]);
  const body = method === "GET" || method === "HEAD" ? null : (Readable.toWeb(incoming) as ReadableStream);
  const init = { method, headers, body, signal, duplex: "half" };
  return new Request(`http://127.0.0.1:${socket.localPort}${url}`, init);
}
