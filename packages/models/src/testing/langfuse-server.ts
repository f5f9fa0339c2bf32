import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

const plain = ({ attributes, ...span }) => ({
  ...span,
  attributes: Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
});

/** Langfuse on loopback. Set `fault` to a status, or to "hangs". */
export async function startLangfuse({ prompt = null, fault = null } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request);
    const body = String(request.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes);
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body });
    const send = (status, json = {}) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
    if (langfuse.fault === "hangs") return;
    if (langfuse.fault) return send(langfuse.fault);
    if (url === "/api/public/otel/v1/traces") return send(200);
    if (method === "POST") langfuse.prompt = JSON.parse(body).prompt;
    return langfuse.prompt ? send(200, { type: "text", prompt: langfuse.prompt, version: 7 }) : send(404);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}`;

  const langfuse = {
    prompt,
    fault,
    requests,
    config: { publicKey: "pk-test", secretKey: "sk-test", baseUrl },
    env: { LANGFUSE_PUBLIC_KEY: "pk-test", LANGFUSE_SECRET_KEY: "sk-test", LANGFUSE_BASE_URL: baseUrl },
    spans: () =>
      requests
        .filter(({ url }) => url.endsWith("/traces"))
        .flatMap(({ body }) => JSON.parse(body).resourceSpans)
        .flatMap(({ scopeSpans }) => scopeSpans)
        .flatMap(({ spans }) => spans.map(plain)),
    close() {
      server.closeAllConnections();
      return new Promise((done) => server.close(done));
    },
  };
  return langfuse;
}
