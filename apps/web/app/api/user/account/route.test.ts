import { startReply, verifications } from "@sincerely/db";
import { dumpTables } from "@sincerely/db/testing";
import { expect, it, onTestFinished } from "vitest";
import { startTestServer } from "@/lib/testing";
import { allRoutes } from "@/lib/testing/all-routes";
import { busyUser } from "@/lib/testing/busy-user";
import { userWithLetter } from "@/lib/testing/first-letter";

async function start(env = {}) {
  const server = await startTestServer(allRoutes, env);
  onTestFinished(server.close);
  return server;
}

const leave = (user, password = user.password) => user.delete("/api/user/account", { password });
const MODEL = { id: "some-model", baseUrl: "http://127.0.0.1:9/v1", apiKey: "the-owners-key" };

it("leaves every table as it was before the user came", async () => {
  const server = await start();
  const owner = await userWithLetter(server, "ward-nurse");
  // The count of everyone's sign-ins stays, and rises.
  const dump = async () => {
    const tables = await dumpTables(server.db);
    return { ...tables, request_counts: tables.request_counts.map(({ key }) => key).sort() };
  };
  const before = await dump();

  const { user } = await busyUser(server);
  await startReply(server.db, user.id, "message", 60_000);
  await server.db.insert(verifications).values([
    { id: "by-id", identifier: "reset-password:token", value: user.id, expiresAt: new Date() },
    { id: "by-address", identifier: user.email, value: "token", expiresAt: new Date() },
  ]);

  const { wordings, saved_answers, cuts } = await dump();
  for (const rows of [wordings, saved_answers, cuts]) expect(rows).not.toEqual([]);

  const response = await leave(user);
  expect(response.status).toBe(200);
  expect(response.headers.get("set-cookie")).toMatch(/session_token=;/);
  expect(await dump()).toEqual(before);
  expect((await user.get("/api/profile")).status).toBe(401);
  expect((await owner.user.get("/api/profile")).status).toBe(200);
});

it("needs the password, and limits guesses at it", async () => {
  const user = await (await start({ SINCERELY_RATE_LIMITS: "sign-in=2" })).signUp();
  const wrong = await leave(user, "not the password");
  expect([wrong.status, (await wrong.json()).error.code]).toEqual([403, "forbidden-password"]);
  expect((await leave(user)).status).toBe(429);
  expect((await user.get("/api/profile")).status).toBe(200);
});

it("hands the install to the oldest account, without the owner's model, and keeps sign-up closed", async () => {
  const server = await start();
  const [owner, second, third, fourth] = [
    await server.signUp(),
    await server.signUp(),
    await server.signUp(),
    await server.signUp(),
  ];
  await owner.put("/api/model", MODEL);
  server.config.allowSignUp = false;

  await leave(fourth);
  expect((await dumpTables(server.db)).model_settings).toHaveLength(1);
  await leave(owner);
  expect(await dumpTables(server.db)).toMatchObject({ owner: [{ userId: second.id }], model_settings: [] });
  expect((await third.put("/api/model", MODEL)).status).toBe(403);
  await expect(server.signUp()).rejects.toThrow("Sign-up is closed");
});

it("has an owner after the owner and their heir leave at once", async () => {
  const server = await start();
  const [owner, second, third] = [await server.signUp(), await server.signUp(), await server.signUp()];
  await Promise.all([leave(owner), leave(second)]);
  expect(await dumpTables(server.db)).toMatchObject({ owner: [{ userId: third.id }], users: [{ id: third.id }] });
});

it("is as on its first start once the last account has gone", async () => {
  const server = await start({ SINCERELY_ALLOW_SIGNUP: "false" });
  await leave(await server.signUp());
  const next = await server.signUp();
  expect((await dumpTables(server.db)).owner).toMatchObject([{ userId: next.id }]);
});

it("leaves no row of an application that is deleted", async () => {
  const server = await start();
  const { user, application } = await busyUser(server);
  await user.delete(`/api/applications/${application.id}`);
  const { cuts, ...tables } = await dumpTables(server.db);
  // A cut holds only ids, and goes on counting.
  expect(cuts).not.toEqual([]);
  const tied = Object.values(tables).flatMap((rows) => rows.filter((row) => row.applicationId || row.draftId));
  expect([...tables.applications, ...tied]).toEqual([]);
  expect(JSON.stringify(tables)).not.toMatch(new RegExp(`${application.id}|Harbour Data`));
});
