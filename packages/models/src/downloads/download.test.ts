import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { SENTENCE_MODEL } from "./catalogue";
import { download } from "./download";
import { folderOf, isDownloaded } from "./model-files";
import { viewModel } from "./pull-model";

const CONTENT = "weights ".repeat(100);
const sha256 = createHash("sha256").update(CONTENT).digest("hex");
const model = {
  ...SENTENCE_MODEL,
  files: ["first", "second"].map((path) => ({ path, bytes: CONTENT.length, sha256 })),
};

/** A hub that serves both files well, except that `fault` answers the first request for the second. */
async function setUp(fault?) {
  const dataDir = mkdtempSync(join(tmpdir(), "sincerely-"));
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url.split("/").at(-1));
    if (fault && asked.length === 2) fault(response);
    else response.end(CONTENT);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(dataDir, { recursive: true });
  });
  const hub = `http://127.0.0.1:${server.address().port}`;
  return { dataDir, asked, pull: (options?) => download(dataDir, model, { hub, ...options }) };
}

it("reports progress to the end, and fetches again only what is damaged", async () => {
  const { dataDir, asked, pull } = await setUp();
  const seen: number[] = [];
  await pull({ onProgress: ({ bytes, total }) => seen.push(bytes / total) });
  expect(seen).toEqual([0.5, 1]);
  writeFileSync(join(folderOf(dataDir, model), "first"), CONTENT.toUpperCase());
  await pull();
  expect(asked).toEqual(["first", "second", "first"]);
});

it.each([
  ["breaks off", (response) => response.write("weights", () => response.destroy()), /connection/],
  ["ends early", (response) => response.end("weights"), /different/],
  ["is another file", (response) => response.end(CONTENT.toUpperCase()), /different/],
  ["is too long", (response) => response.write(CONTENT + CONTENT), /different/],
  ["is refused", (response) => response.writeHead(503).end(), /503/],
])("does not count a download that %s, and goes on from there", async (_what, fault, message) => {
  const { dataDir, asked, pull } = await setUp(fault);
  await expect(pull()).rejects.toThrow(message);
  expect(await isDownloaded(dataDir, model)).toBe(false);
  expect(readdirSync(folderOf(dataDir, model))).toEqual(["first"]);
  await pull();
  expect(await isDownloaded(dataDir, model)).toBe(true);
  expect(asked).toEqual(["first", "second", "second"]);
});

it("stops when asked", async () => {
  const stop = new AbortController();
  const { pull } = await setUp(() => stop.abort());
  await expect(pull({ signal: stop.signal })).rejects.toThrow(/stopped/);
});

it("does not call a model ready that cannot be loaded", async () => {
  const { dataDir, pull } = await setUp();
  await pull();
  expect(await viewModel(dataDir, model)).toMatchObject({ ready: false, fault: expect.any(String) });
});
