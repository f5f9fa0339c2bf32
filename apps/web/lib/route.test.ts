import { UserError } from "@sincerely/core";
import { insertNote, listNotes } from "@sincerely/db";
import { afterAll, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { applyRateLimit } from "./rate-limit";
import { readBody } from "./read-body";
import { type RouteContext, route } from "./route";
import { requireSessionUser } from "./session";
import { startTestServer } from "./testing";

const MARKER = "quetzalcoatlus";

const server = await startTestServer(
  {
    "/notes": {
      POST: route(async (request): Promise<Response> => {
        const user = await requireSessionUser(request);
        await applyRateLimit(user.id, "authenticated");
        const { text } = await readBody(request, z.strictObject({ text: z.string() }));
        return Response.json(await insertNote(server.db, user.id, text));
      }),
    },
    "/refuse/[code]": {
      GET: route<RouteContext<{ code: string }>>(async (_, { params }) => {
        throw new UserError((await params).code, "Do this instead.");
      }),
    },
    "/break": {
      GET: route(
        async (): Promise<Response> => Response.json(await insertNote(server.db, MARKER, `\n    at ${MARKER}`)),
      ),
    },
  },
  { SINCERELY_RATE_LIMITS: "authenticated=3" },
);
afterAll(server.close);

describe("errors", () => {
  it("does not count a client's hanging up as a server fault", async () => {
    const request = new Request("http://localhost/", { headers: { host: "localhost" }, signal: AbortSignal.abort() });
    const abandoned = route(({ signal }) => Promise.reject(signal.reason));
    expect((await abandoned(request, { params: Promise.resolve({}) })).status).toBe(499);
  });

  it.each([
    ["not-found", 404],
    ["conflict", 409],
    ["too-large", 413],
    ["model-timeout", 502],
    ["scanned-pdf", 400],
  ])("answers %s with %i", async (code, status) => {
    const response = await server.signedOut.get(`/refuse/${code}`);
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: { code, message: "Do this instead." } },
    ]);
    expect(response.headers.get("cache-control")).toBe("no-store");
  });

  it("keeps a failed query's parameters out of the answer and the log", async () => {
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const response = await server.signedOut.get("/break");
    const log = stderr.mock.calls.join("");
    stderr.mockRestore();

    const foreignKeyViolation = "23503";
    expect(response.status).toBe(500);
    expect(log).toContain(foreignKeyViolation);
    expect(log).toContain("insertNote");
    expect(log + (await response.text())).not.toContain(MARKER);
  });
});

describe("access", () => {
  it("answers 401 without a login, or with a made-up one", async () => {
    expect((await server.signedOut.post("/notes", { text: "" })).status).toBe(401);
    expect(
      (await server.signedOut.post("/notes", { text: "" }, { cookie: "sincerely.session_token=a.b" })).status,
    ).toBe(401);
  });

  it.each(["https://other.example", "http://127.0.0.1:1", "null"])("lets origin %s change nothing", async (origin) => {
    const user = await server.signUp();
    expect((await user.post("/notes", { text: "Hello" }, { origin })).status).toBe(403);
    expect(await listNotes(server.db, user.id)).toEqual([]);
  });
});

describe("bodies", () => {
  it.each(["{", "", '{"text":1}', '{"text":"","extra":1}'])("answers 400 to '%s'", async (body) => {
    const user = await server.signUp();
    expect((await user.post("/notes", body)).status).toBe(400);
  });

  it("names the limit of a body that is too long", async () => {
    const response = await (await server.signUp()).post("/notes", { text: "x".repeat(2 ** 20) });
    expect([response.status, (await response.json()).error.message]).toEqual([413, expect.stringContaining("1 MB")]);
  });

  it("stores text with characters that PostgreSQL rejects, at the same length", async () => {
    const response = await (await server.signUp()).post("/notes", { text: "a\0b\ud83dc😀" });
    expect((await response.json()).text).toBe("a\uFFFDb\uFFFDc😀");
  });
});

describe("rate limits", () => {
  it("lets exactly the limit through at once, for each user apart", async () => {
    const [busy, other] = [await server.signUp(), await server.signUp()];
    const responses = await Promise.all(Array.from({ length: 5 }, () => busy.post("/notes", { text: "Hello" })));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
    expect(Number(responses.find(({ ok }) => !ok)?.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await other.post("/notes", { text: "Hello" })).status).toBe(200);
  });

  it("counts tiers apart, and starts again after the wait that it named", async () => {
    const at = (seconds: number) => applyRateLimit("someone", "authenticated", new Date(seconds * 1000));
    for (const seconds of [0, 1, 2]) await at(seconds);
    await expect(at(45)).rejects.toMatchObject({ retryAfterSeconds: 15 });
    await expect(applyRateLimit("someone", "model", new Date(45_000))).resolves.toBeUndefined();
    for (const seconds of [60, 61, 62]) await at(seconds);
    await expect(at(63)).rejects.toMatchObject({ retryAfterSeconds: 57 });
  });
});
