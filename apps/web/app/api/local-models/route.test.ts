import { afterAll, expect, it } from "vitest";
import { currentEmbedder } from "@/lib/desk";
import { startTestServer } from "@/lib/testing";
import * as modelRoute from "./[name]/route";
import * as listRoute from "./route";

const server = await startTestServer({ "/api/local-models": listRoute, "/api/local-models/[name]": modelRoute });
afterAll(server.close);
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
  expect((await owner.post("/api/local-models/unknown")).status).toBe(404);
});
