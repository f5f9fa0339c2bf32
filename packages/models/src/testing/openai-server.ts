import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const event = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ id: "c", created: 0, model: "m", choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

const openStream = (response) => response.writeHead(200, { "content-type": "text/event-stream" });

/** Answers with `text`, word by word when asked to stream. */
export const says =
  (text, finish = "stop") =>
  (response, body) => {
    if (!body.stream) {
      const choices = [{ index: 0, message: { role: "assistant", content: text }, finish_reason: finish }];
      response.writeHead(200, { "content-type": "application/json" });
      return response.end(JSON.stringify({ id: "c", created: 0, model: "m", choices }));
    }
    openStream(response);
    for (const content of text.split(/(?<= )/)) response.write(event({ content }));
    response.end(`${event({}, finish)}data: [DONE]\n\n`);
  };

export const calls =
  (name, input = {}) =>
  (response) => {
    const call = {
      index: 0,
      id: crypto.randomUUID(),
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    };
    openStream(response).end(`${event({ tool_calls: [call] })}${event({}, "tool_calls")}data: [DONE]\n\n`);
  };

export const failsWith =
  (status, code = null, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", "retry-after-ms": "1", ...headers })
      .end(JSON.stringify({ error: { message: "No.", type: code, code } }));

/** Starts to answer, then leaves the response to `then`: by default, hanging. */
export const begins =
  (text, then = (_response) => {}) =>
  (response) => {
    openStream(response).write(event({ content: text }), () => then(response));
  };

const isHearing = (body) => body?.messages?.[0]?.content.includes?.("<sentences>");

/**
 * A server on loopback that speaks the OpenAI protocol. It plays each act in turn, then the last one again. A call to
 * judge claims can come at any time, so it takes no turn: `judging.act` answers it, by default with a refusal.
 */
export async function startOpenAiServer(...acts) {
  const requests = [];
  const judging = { act: failsWith(400), requests: [] };
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : null;
    if (isHearing(body)) {
      judging.requests.push({ body, closed: once(response, "close") });
      return judging.act(response, body);
    }
    const act = acts[Math.min(requests.length, acts.length - 1)];
    requests.push({ url: request.url, headers: request.headers, body, closed: once(response, "close") });
    act(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    requests,
    judging,
    config: { id: "test-model", baseUrl: `http://127.0.0.1:${server.address().port}/v1`, apiKey: "test-key" },
    close() {
      server.closeAllConnections();
      return new Promise((done) => server.close(done));
    },
  };
}

const sends = (data) => (response) => openStream(response).end(`data: ${JSON.stringify(data)}\n\n`);

/** Each way that a model's server fails: its name, what plays it, its code, and words that its message must hold. */
export const FAILURES = [
  ["a wrong key", failsWith(401, "invalid_api_key"), "model-key", "API key"],
  ["an unknown model", failsWith(404, "model_not_found"), "model-unknown", "does not know this model"],
  ["a spent quota", failsWith(429, "insufficient_quota"), "model-quota", "no credit"],
  [
    "a long Retry-After",
    failsWith(429, "rate_limit_exceeded", { "retry-after-ms": "", "retry-after": "90" }),
    "model-busy",
    "90 seconds",
  ],
  ["a server error", failsWith(503), "model-server", "error of its own"],
  [
    "an error in mid-stream",
    sends({ error: { message: "Out of memory.", code: 500 } }),
    "model-server",
    "error of its own",
  ],
  ["a prompt past the context", failsWith(400, "context_length_exceeded"), "model-context", "context"],
  ["a wrong address", failsWith(404), "model-address", "/v1"],
  ["a stream that is cut", begins("Dear", (response) => response.destroy()), "model-cut", "broke"],
  ["a stream that just ends", begins("Dear", (response) => response.end()), "model-cut", "broke"],
  ["the token limit", says("Dear Da", "length"), "model-token-limit", "token limit"],
  [
    "a model in a loop",
    begins("I am keen to bring my skills to this role. ".repeat(9)),
    "model-repeating",
    "repeating",
  ],
  ["an empty reply", says("<think>Hm.</think> "), "model-empty", "empty"],
  ["a content filter", says("", "content_filter"), "model-refusal", "declined"],
  ["a refusal in words", says("I'm sorry, but I can't help with that."), "model-refusal", "declined"],
  [
    "a refusal in its own field",
    sends({ choices: [{ index: 0, delta: { refusal: "No." }, finish_reason: "stop" }] }),
    "model-refusal",
    "declined",
  ],
];
