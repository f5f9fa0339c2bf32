import { startPostgres } from "@sincerely/db/testing";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { sincerely } from "../../apps/cli/src/testing/command-line";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { browser, OWNER } from "../faults/browser";

const sandbox = createSandbox();
afterAll(sandbox.end);

const reset = (env, input, email = OWNER.email) => sincerely(["reset-password", email], { env, input });

const signInStatus = async (server, password) => (await browser(server).signIn({ ...OWNER, password })).status;

it("on PostgreSQL, takes a piped password beside the running server and ends the logins", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const env = { DATABASE_URL: postgres.url };
  const server = await sandbox.serve({ ...env, SINCERELY_SECRET: crypto.randomUUID() });
  onTestFinished(() => server.stop());
  const owner = browser(server);
  await owner.signUp(OWNER);

  expect(await reset(env, "short\n")).toMatchObject({ code: 2, stderr: expect.stringContaining("8 to 128") });
  expect(await reset(env, "", "b@example.com")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no account"),
  });
  expect((await owner.open("/api/profile")).status).toBe(200);

  expect(await reset(env, "a new pässword\r\n", OWNER.email.toUpperCase())).toMatchObject({ code: 0, stdout: "" });
  expect((await owner.open("/api/profile")).status).toBe(401);
  expect(await signInStatus(server, OWNER.password)).toBe(401);
  expect(await signInStatus(server, "a new pässword")).toBe(200);
});

it("on the embedded database, asks for the server to be stopped, and makes a password when given none", async () => {
  const env = { SINCERELY_DATA_DIR: sandbox.folder() };
  const server = await sandbox.serve(env);
  await browser(server).signUp(OWNER);
  expect(await reset(env, "")).toMatchObject({ code: 2, stderr: expect.stringContaining("Stop it") });

  await server.stop();
  const { code, stdout } = await reset(env, "");
  expect(code).toBe(0);
  expect(await signInStatus(await sandbox.serve(env), stdout.trim())).toBe(200);
});
