import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "@sincerely/config";
import { createTestDatabase } from "@sincerely/db/testing";
import { BackgroundPulls } from "@sincerely/models/downloads";
import { LocalSpeech } from "@sincerely/models/speech";
import * as authRoute from "@/app/api/auth/[...all]/route";
import { provideRuntime } from "../runtime";
import { type Routes, serveRoutes } from "./serve-routes";

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestClient = ReturnType<typeof createClient>;

/**
 * The given routes and the account routes, on a loopback port with a database of their own. Run one at a time.
 *
 *     const server = await startTestServer({ "/api/drafts/[id]": draftRoute });
 *     afterAll(server.close);
 *     const user = await server.signUp();
 *     const response = await user.patch(`/api/drafts/${id}`, { text });
 */
export async function startTestServer(routes: Routes, env: Record<string, string> = {}) {
  const { db, close } = await createTestDatabase();
  const server = createServer(serveRoutes({ ...routes, "/api/auth/[...all]": authRoute }));
  // On a busy machine, closing an idle connection races with the next request on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  // Only a download creates it. It keeps the models that the developer has downloaded out of the tests.
  const dataDir = join(tmpdir(), crypto.randomUUID());
  const config = readConfig({
    PORT: String(port),
    SINCERELY_DATA_DIR: dataDir,
    SINCERELY_ALLOW_SIGNUP: "true",
    ...env,
  });
  const runtime = {
    db,
    config,
    secret: crypto.randomUUID(),
    localSpeech: new LocalSpeech(config),
    pulls: new BackgroundPulls(config),
  };
  provideRuntime(runtime);
  const signedOut = createClient(url, {});

  return {
    ...runtime,
    url,
    signedOut,
    /** A new account, and a client that is signed in to it. */
    async signUp(name = "Test User") {
      const account = { name, email: `${crypto.randomUUID()}@example.com`, password: crypto.randomUUID() };
      const response = await signedOut.post("/api/auth/sign-up/email", account);
      if (!response.ok) throw new Error(`Sign-up failed: ${await response.text()}`);
      const cookie = response.headers
        .getSetCookie()
        .map((line) => line.split(";")[0])
        .join("; ");
      const id: string = (await response.json()).user.id;
      return { id, ...account, cookie, ...createClient(url, { cookie }) };
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
      await close();
    },
  };
}

/** A string or bytes is sent as it is, and any other body as JSON. */
function createClient(url: string, ownHeaders: Record<string, string>) {
  const send =
    (method: string) =>
    (path: string, body?: unknown, headers: Record<string, string> = {}) =>
      fetch(url + path, {
        method,
        headers: { origin: url, "content-type": "application/json", ...ownHeaders, ...headers },
        body: typeof body === "string" || body instanceof Uint8Array ? (body as BodyInit) : JSON.stringify(body),
      });
  return { get: send("GET"), post: send("POST"), put: send("PUT"), patch: send("PATCH"), delete: send("DELETE") };
}
