import { dumpTables } from "@sincerely/db/testing";
import { calls, failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { chooseModel, viewModelSettings } from "@sincerely/workspace";
import { afterAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { currentModel } from "@/lib/desk";
import { provideRuntime } from "@/lib/runtime";
import { startTestServer } from "@/lib/testing";
import * as checkRoute from "./check/route";
import * as listRoute from "./list/route";
import * as modelRoute from "./route";

const server = await startTestServer({
  "/api/model": modelRoute,
  "/api/model/list": listRoute,
  "/api/model/check": checkRoute,
});
afterAll(server.close);
const owner = await server.signUp();
const other = await server.signUp();

beforeEach(async () => {
  provideRuntime(server);
  await owner.delete("/api/model");
});

async function remote(...acts) {
  const { close, config, requests } = await startOpenAiServer(...acts);
  onTestFinished(close);
  const keysSent = () => requests.map(({ headers }) => headers.authorization);
  return { config, keyless: { id: config.id, baseUrl: config.baseUrl }, requests, keysSent };
}
const lists = (response) => response.end(JSON.stringify({ data: [{ id: "b" }, { id: "a" }] }));
const view = async (user) => (await user.get("/api/model")).json();
const post = async (action, body) => (await owner.post(`/api/model/${action}`, body)).json();
const statusesOfChanges = (user, config) =>
  Promise.all(
    [
      user.put("/api/model", config),
      user.delete("/api/model"),
      user.post("/api/model/list", config),
      user.post("/api/model/check", config),
    ].map(async (response) => (await response).status),
  );

it("saves a model without contacting it, and neither stores nor returns the key in the clear", async () => {
  const { config, requests } = await remote(lists);
  await owner.put("/api/model", { ...config, contextTokens: 2048 });
  expect(await currentModel()).toMatchObject({ id: config.id, contextTokens: 2048 });
  expect((await view(owner)).saved.key).toBe("saved");
  expect(JSON.stringify([await view(owner), await dumpTables(server.db)])).not.toContain(config.apiKey);
  expect(requests).toEqual([]);
  await owner.delete("/api/model");
  expect(await currentModel()).toBeNull();
});

it("keeps the key for its own address until it is removed", async () => {
  const { config, keyless, keysSent } = await remote(lists);
  await owner.put("/api/model", config);
  await owner.put("/api/model", { id: "renamed", baseUrl: `${config.baseUrl}/` });
  expect(await post("list", keyless)).toEqual(["a", "b"]);
  await owner.put("/api/model", { ...keyless, apiKey: null });
  await post("list", keyless);
  expect(keysSent()).toEqual(["Bearer test-key", undefined]);
});

it("sends the key to a new address only when it is typed again", async () => {
  const [first, second] = [await remote(lists), await remote(failsWith(401))];
  await owner.put("/api/model", first.config);
  await post("list", second.keyless);
  await post("check", second.keyless);
  await owner.put("/api/model", second.keyless);
  await post("list", second.keyless);
  await post("list", second.config);
  expect(second.keysSent()).toEqual([undefined, "Bearer none", undefined, "Bearer test-key"]);
});

it("asks for the key again when the install's secret has changed", async () => {
  const { config, keyless } = await remote(lists);
  await owner.put("/api/model", config);
  const moved = { ...server, secret: "another secret" };
  expect(await viewModelSettings(moved, owner.id)).toMatchObject({
    writer: { id: config.id },
    saved: { key: "unreadable" },
  });
  await expect(chooseModel(moved, keyless)).rejects.toThrow("Type it again");
  await chooseModel(moved, config);
  expect((await viewModelSettings(moved, owner.id)).saved.key).toBe("saved");
});

it.each([
  ["calls tools", [says("ready"), calls("confirm", { word: "ready" })], { callsTools: true }],
  ["only writes", [says("ready")], { callsTools: false }],
  ["is still reasoning", [says("<think>Hm", "length")], { callsTools: false }],
  ["refuses the key", [failsWith(401)], { error: { code: "model-key" } }],
  ["is unknown", [failsWith(404, "model_not_found")], { error: { code: "model-unknown" } }],
])("tests a model that %s", async (_what, acts, report) => {
  expect(await post("check", (await remote(...acts)).config)).toMatchObject(report);
  expect(await currentModel()).toBeNull();
});

it("tries tool calling afresh at each test and each save, and not in between", async () => {
  const [ignoresTools, callsTools] = [says("ready"), calls("confirm", { word: "ready" })];
  const { config } = await remote(says("ready"), ignoresTools, says("ready"), callsTools, ignoresTools);
  await owner.put("/api/model", config);
  expect(await post("check", config)).toEqual({ callsTools: false });
  expect(await post("check", config)).toEqual({ callsTools: true });
  expect(await (await currentModel()).callsTools()).toBe(true);
  await owner.put("/api/model", config);
  expect(await (await currentModel()).callsTools()).toBe(false);
});

it("says when an address gives no list of models", async () => {
  const { config } = await remote((response) => response.end("<html>"));
  expect((await post("list", config)).error.code).toBe("model-address");
});

it("refuses what cannot work", async () => {
  const { config } = await remote(lists);
  const addresses = ["nowhere", config.baseUrl.replace("http", "ftp"), config.baseUrl.replace("//", "//me:secret@")];
  for (const fault of [
    ...addresses.map((baseUrl) => ({ baseUrl })),
    { id: " " },
    { contextTokens: 9 },
    { apiKey: "a\nb" },
  ]) {
    expect((await owner.put("/api/model", { ...config, ...fault })).status).toBe(400);
  }
});

it("tells other users where their text goes, and lets them change nothing", async () => {
  const { config, requests } = await remote(lists);
  await owner.put("/api/model", config);
  expect(await statusesOfChanges(other, config)).toEqual([403, 403, 403, 403]);
  const writer = { id: config.id, origin: new URL(config.baseUrl).origin };
  expect(await view(other)).toEqual({ writer, lockedBy: "owner", saved: null });
  expect(requests).toEqual([]);
});

it("lets the environment win", async () => {
  const { config } = await remote(lists);
  await owner.put("/api/model", config);
  provideRuntime({ ...server, config: { ...server.config, model: { ...config, id: "from-env" } } });
  expect((await currentModel()).id).toBe("from-env");
  expect(await view(owner)).toMatchObject({ writer: { id: "from-env" }, lockedBy: "environment", saved: null });
  expect(await statusesOfChanges(owner, config)).toEqual([409, 409, 409, 409]);
});
