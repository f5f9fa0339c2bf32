import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { copyNewDatabase } from "@sincerely/db/testing";
import { expect, it, onTestFinished } from "vitest";
import { jsonLines, sincerely, temporaryFolder } from "../testing/command-line";
import { serve as start } from "../testing/launch";

async function occupyPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: String((server.address() as AddressInfo).port), release: () => once(server.close(), "close") };
}

async function serve(settings: Record<string, string>) {
  const { url, output, stop } = await start(settings);
  onTestFinished(async () => void (await stop("SIGKILL")));
  const account = { name: "Owner", email: "owner@example.com", password: "a long password" };
  return {
    url,
    banner: output(),
    signUp: (headers = {}) =>
      fetch(`${url}/api/auth/sign-up/email`, {
        method: "POST",
        body: JSON.stringify(account),
        headers: { origin: url, ...headers },
      }),
    stop,
  };
}

it("keeps a second process out, and keeps a login through a crash and a clean stop", async () => {
  const env = { SINCERELY_DATA_DIR: temporaryFolder() };
  const first = await serve(env);
  expect(first.banner).toContain("ready at http://localhost:");
  expect(first.banner).not.toContain("token");
  const cookie = (await first.signUp()).headers.get("set-cookie")?.split(";")[0] ?? "";
  await expect(serve(env)).rejects.toThrow("already running on the data folder");
  await first.stop("SIGKILL");

  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    const next = await serve(env);
    const session = await fetch(`${next.url}/api/auth/get-session`, { headers: { cookie } });
    expect(await session.json()).toMatchObject({ user: { email: "owner@example.com" } });
    expect(await next.stop(signal)).toEqual({ code: 0, stdout: expect.stringContaining("Stopped."), stderr: "" });
  }
});

it("names the model that is saved in Settings as the writer", async () => {
  const env = { SINCERELY_DATA_DIR: temporaryFolder() };
  await copyNewDatabase(env.SINCERELY_DATA_DIR);
  const first = await serve(env);
  expect(first.banner).toContain("Writer: built-in");
  const cookie = (await first.signUp()).headers.get("set-cookie")?.split(";")[0] ?? "";
  const body = JSON.stringify({ id: "saved-model", baseUrl: `${first.url}/v1` });
  await fetch(`${first.url}/api/model`, { method: "PUT", body, headers: { cookie, origin: first.url } });
  await first.stop("SIGTERM");
  expect((await serve(env)).banner).toContain("Writer: saved-model");
});

it("at a public address, guards pages and files too and prints the token for the first account", async () => {
  const server = await serve({ SINCERELY_URL: "https://letters.example.com" });
  const status = async (path: string, headers: Record<string, string>) =>
    (await once(get(server.url + path, { headers }), "response"))[0].resume().statusCode;
  for (const path of ["/", "/icon.svg", "/api/auth/get-session"]) {
    expect(await status(path, { host: "letters.example.com" })).toBeLessThan(400);
    expect(await status(path, { host: "other.example" })).toBe(403);
    expect(await status(path, { origin: "https://other.example" })).toBe(403);
  }

  expect((await server.signUp()).status).toBe(403);
  const token = /first account: (\w+)/.exec(server.banner)?.[1];
  expect((await server.signUp({ "x-setup-token": token })).status).toBe(200);
});

it("says what to do when the port is in use", async () => {
  const { port, release } = await occupyPort();
  onTestFinished(async () => void (await release()));
  const env = { PORT: port, SINCERELY_DATA_DIR: temporaryFolder() };
  await copyNewDatabase(env.SINCERELY_DATA_DIR);
  const result = await sincerely(["serve"], { env });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`Port ${port} is in use`) });
});

it("says what to do when the data folder cannot be used", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  const result = await sincerely(["serve"], { env: { SINCERELY_DATA_DIR: file } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Set SINCERELY_DATA_DIR") });
});

it("reports its health, sets its policy, and logs requests without their addresses", async () => {
  const server = await serve({ SINCERELY_LOG_REQUESTS: "true" });
  for (const path of ["/api/health", "/api/health/live"]) {
    expect(await (await fetch(server.url + path)).json()).toEqual({ status: "ok" });
  }
  for (const path of ["/sign-in", "/zqx"]) {
    const response = await fetch(server.url + path);
    const [, nonce] = /script-src 'self' 'nonce-(.+?)'/.exec(response.headers.get("content-security-policy"));
    const inlineScripts = (await response.text()).match(/<script(?![^>]* src=)[^>]*>/g);
    expect(inlineScripts.filter((tag) => !tag.includes(nonce))).toEqual([]);
    expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  }
  await fetch(`${server.url}/api/applications/zqx?search=zqx`);

  const { stderr } = await server.stop("SIGTERM");
  expect(jsonLines(stderr)).toContainEqual(
    expect.objectContaining({ event: "request", method: "GET", route: "/api/applications/[id]", status: 401 }),
  );
  expect(stderr).not.toContain("zqx");
});
