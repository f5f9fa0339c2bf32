import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "@sincerely/config";
import { expect, it, onTestFinished } from "vitest";
import { viewModel } from "../pulls/pull-model";
import { SENTENCE_MODEL } from "./catalogue";
import { download } from "./download";
import { folderOf, isDownloaded } from "./model-files";

const CONTENT = Array.from({ length: 200 }, (_, index) => `w${index}`.padEnd(4)).join("");
const sha256 = createHash("sha256").update(CONTENT).digest("hex");
const model = {
  ...SENTENCE_MODEL,
  files: ["first", "second"].map((path) => ({ path, bytes: CONTENT.length, sha256 })),
};

/** A hub that serves both files well, except that `faults` answer the first requests for the second. */
async function setUp(...faults) {
  const dataDir = mkdtempSync(join(tmpdir(), "sincerely-"));
  const asked: string[] = [];
  const server = createServer(({ url, headers: { range } }, response) => {
    asked.push([url.split("/").at(-1), range].join(" ").trim());
    const from = Number(range?.match(/\d+/)[0] ?? 0);
    if (url.endsWith("second") && faults.length > 0) faults.shift()(response, from);
    else response.writeHead(range ? 206 : 200).end(CONTENT.slice(from));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(dataDir, { recursive: true });
  });
  const hub = `http://127.0.0.1:${server.address().port}`;
  const pull = (options?, which = model) => download(dataDir, which, { hub, ...options });
  return { dataDir, folder: folderOf(dataDir, model), asked, pull };
}

const sendsTen = (response, from) => response.writeHead(from ? 206 : 200).end(CONTENT.slice(from, from + 10));
const breaks = (response) => response.destroy();

it("reports progress to the end, and fetches again only what is damaged", async () => {
  const { folder, asked, pull } = await setUp();
  const seen: number[] = [];
  await pull({ onProgress: ({ bytes, total }) => seen.push(bytes / total) });
  expect(seen).toEqual([0.5, 1]);
  writeFileSync(join(folder, "first"), CONTENT.toUpperCase());
  await pull();
  expect(asked).toEqual(["first", "second", "first"]);
});

it("shares the files of a model that it needs", async () => {
  const { dataDir, asked, pull } = await setUp();
  const larger = { ...model, repository: "a/larger", needs: model, files: [{ ...model.files[0], path: "third" }] };
  await pull();
  expect(await isDownloaded(dataDir, larger)).toBe(false);
  await pull({}, larger);
  expect(asked).toEqual(["first", "second", "third"]);
  expect(await isDownloaded(dataDir, larger)).toBe(true);
});

it("goes on from the last byte, by itself while bytes arrive and later when asked", async () => {
  const { dataDir, folder, asked, pull } = await setUp(sendsTen, sendsTen, breaks);
  await expect(pull()).rejects.toThrow(/connection/);
  expect(await isDownloaded(dataDir, model)).toBe(false);
  await pull();
  expect(asked).toEqual(["first", "second", "second bytes=10-", "second bytes=20-", "second bytes=20-"]);
  expect(readFileSync(join(folder, "second"), "utf8")).toBe(CONTENT);
});

it("gives up on a line that keeps breaking", async () => {
  const { asked, pull } = await setUp(...Array(20).fill(sendsTen));
  await expect(pull()).rejects.toThrow(/connection/);
  expect(asked.at(-1)).toBe("second bytes=90-");
});

it("starts over with a mirror that knows no ranges", async () => {
  const { folder, pull } = await setUp(sendsTen, (response) => response.end(CONTENT));
  await pull();
  expect(readFileSync(join(folder, "second"), "utf8")).toBe(CONTENT);
});

it("can run twice at once", async () => {
  const { folder, pull } = await setUp(sendsTen);
  await Promise.all([pull(), pull()]);
  expect(readFileSync(join(folder, "second"), "utf8")).toBe(CONTENT);
});

it.each([
  ["is another file", [(response) => response.end(CONTENT.toUpperCase())]],
  ["is too long", [(response) => response.write(CONTENT + CONTENT)]],
  ["is too short", [sendsTen, (response) => response.writeHead(416).end()]],
])("keeps nothing of a download that %s", async (_what, faults) => {
  const { dataDir, folder, asked, pull } = await setUp(...faults);
  await expect(pull()).rejects.toThrow(/different second/);
  expect(readdirSync(folder)).toEqual(["first"]);
  await pull();
  expect(await isDownloaded(dataDir, model)).toBe(true);
  expect(asked.at(-1)).toBe("second");
});

it("says what the hub answered", async () => {
  const { pull } = await setUp((response) => response.writeHead(503).end());
  await expect(pull()).rejects.toThrow(/503/);
});

it("refuses an HF_ENDPOINT with no scheme only when it has to download", async () => {
  const { pull } = await setUp();
  const { hub } = readConfig({ HF_ENDPOINT: "127.0.0.1" });
  await expect(pull({ hub })).rejects.toThrow("HF_ENDPOINT must be an http or https address");
  await pull();
  await expect(pull({ hub })).resolves.toBeUndefined();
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
