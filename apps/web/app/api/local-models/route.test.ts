import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { BackgroundPulls } from "@sincerely/models/downloads";
import { afterAll, expect, it } from "vitest";
import { currentEmbedder } from "@/lib/desk";
import { startTestServer } from "@/lib/testing";
import * as modelRoute from "./[name]/route";
import * as listRoute from "./route";

const hub = createServer();
await once(hub.listen(0, "127.0.0.1"), "listening");
const server = await startTestServer(
  { "/api/local-models": listRoute, "/api/local-models/[name]": modelRoute },
  { HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}/mirror/` },
);
afterAll(async () => {
  hub.close().closeAllConnections();
  await server.close();
  rmSync(server.config.dataDir, { recursive: true, force: true });
});
const owner = await server.signUp();
const other = await server.signUp();

it("lists what can be downloaded, and uses n-grams until then", async () => {
  const models = await (await owner.get("/api/local-models")).json();
  expect(models).toContainEqual(expect.objectContaining({ name: "sentences", ready: false, fault: null }));
  expect((await currentEmbedder()).name).toContain("grams");
});

it("is for the owner alone, and only for models of the catalogue", async () => {
  expect((await other.get("/api/local-models")).status).toBe(403);
  expect((await other.post("/api/local-models/unknown")).status).toBe(403);
  expect((await other.delete("/api/local-models/reading")).status).toBe(403);
  expect((await owner.post("/api/local-models/unknown")).status).toBe(404);
});

it("downloads from HF_ENDPOINT after the caller has gone, and after a restart, until it is stopped", async () => {
  const nextRequest = async (): Promise<ServerResponse> => (await once(hub, "request"))[1];
  const listed = async () => (await (await owner.get("/api/local-models")).json()).at(-1).download;

  const first = nextRequest();
  const started = owner.post("/api/local-models/speech");
  const response = await first;
  expect(response.req.url).toBe("/mirror/Xenova/whisper-tiny.en/resolve/main/config.json");
  response.write("x".repeat(100));
  await (await started).body?.cancel();
  await expect.poll(listed, { timeout: 60_000 }).toEqual({ bytes: 100, error: null });

  server.pulls.close();
  const restarted = new BackgroundPulls(server.config);
  restarted.resume();
  const resumed = await nextRequest();
  expect(resumed.req.headers.range).toBe("bytes=100-");
  resumed.writeHead(503).end();
  const afterRestart = async (pulls: BackgroundPulls) => (await pulls.list()).at(-1)?.download;
  await expect
    .poll(() => afterRestart(restarted), { timeout: 60_000 })
    .toMatchObject({ error: expect.stringContaining("503") });

  expect((await owner.delete("/api/local-models/speech")).status).toBe(204);
  expect(await listed()).toBeNull();
  const again = new BackgroundPulls(server.config);
  again.resume();
  expect(await afterRestart(again)).toBeNull();
});
