import { accounts, sessions, users } from "@sincerely/db";
import { describe, expect, it, onTestFinished } from "vitest";
import { readSignUpState, setupToken } from "@/lib/sign-up-rules";
import { startTestServer, type TestServer } from "@/lib/testing";

async function newInstall(env = {}) {
  const server = await startTestServer({}, { SINCERELY_ALLOW_SIGNUP: "false", ...env });
  onTestFinished(server.close);
  return server;
}

const signUp = (server: TestServer, name: string, headers = {}, password = "a long password") =>
  server.signedOut.post("/api/auth/sign-up/email", { name, email: `${name}@example.com`, password }, headers);

describe("sign-up", () => {
  it("makes one of several first accounts the owner, leaves nothing of the rest, and closes", async () => {
    const server = await newInstall();
    expect((await signUp(server, "hasty", {}, "short")).status).toBe(400);
    expect(await readSignUpState(server)).toEqual({ open: true, first: true, needsToken: false });

    const responses = await Promise.all(["a", "b", "c", "d"].map((name) => signUp(server, name)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 403, 403, 403]);
    expect(responses.filter(({ headers }) => headers.has("set-cookie"))).toHaveLength(1);
    expect(await Promise.all([users, accounts, sessions].map((table) => server.db.$count(table)))).toEqual([1, 1, 1]);

    expect(await readSignUpState(server)).toEqual({ open: false, first: false, needsToken: false });
    expect((await (await signUp(server, "late")).json()).error.code).toBe("forbidden-sign-up");
  });

  it.each([{ SINCERELY_HOST: "0.0.0.0" }, { SINCERELY_URL: "https://letters.example.com" }])(
    "needs the setup token for the first account, once, with %o",
    async (env) => {
      const server = await newInstall(env);
      const token = { "x-setup-token": setupToken(server.secret) };
      expect((await signUp(server, "a")).status).toBe(403);
      expect((await signUp(server, "a", { "x-setup-token": setupToken("another secret") })).status).toBe(403);
      expect((await signUp(server, "a", token)).status).toBe(200);
      expect((await signUp(server, "b", token)).status).toBe(403);
    },
  );

  it("stays open when the owner allows it, for one account an address", async () => {
    const server = await newInstall({ SINCERELY_ALLOW_SIGNUP: "true" });
    const responses = await Promise.all(["a", "b", "B"].map((name) => signUp(server, name)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 422]);
  });
});

describe("sign-in", () => {
  it("takes the right password only, and a login ends with sign-out", async () => {
    const server = await newInstall();
    const { email, password, ...user } = await server.signUp();
    const signIn = (body: object) => server.signedOut.post("/api/auth/sign-in/email", body);
    expect((await signIn({ email, password: "not the password" })).status).toBe(401);
    const response = await signIn({ email: ` ${email.toUpperCase()}`, password });
    expect(response.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);

    expect(await (await user.get("/api/auth/get-session")).json()).toMatchObject({ user: { email } });
    expect((await user.post("/api/auth/sign-out")).status).toBe(200);
    expect(await (await user.get("/api/auth/get-session")).json()).toBeNull();
  });

  it("slows down guessing at one address, however it is spelled", async () => {
    const server = await newInstall({ SINCERELY_RATE_LIMITS: "sign-in=2" });
    const guess = async (email: string) =>
      (await server.signedOut.post("/api/auth/sign-in/email", { email, password: "a wrong guess" })).status;
    expect([await guess("a@example.com"), await guess("A@example.com"), await guess(" a@example.com")]).toEqual([
      401, 401, 429,
    ]);
    expect(await guess("b@example.com")).toBe(401);
  });

  it("exposes no endpoint that the app does not use", async () => {
    const user = await (await newInstall()).signUp();
    expect((await user.post("/api/auth/update-user", { name: "Other" })).status).toBe(404);
    expect((await user.get("/api/auth/list-sessions")).status).toBe(404);
  });
});
