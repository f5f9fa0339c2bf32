import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import * as profileRoute from "@/app/api/profile/route";
import { startTestServer } from "./testing";

const server = await startTestServer({ "/api/profile": profileRoute });
afterAll(server.close);

const statusWith = async (cookie) => (await server.signedOut.get("/api/profile", undefined, { cookie })).status;

it("takes a login's token only with its own signature", async () => {
  const [{ cookie }, other] = [await server.signUp(), await server.signUp()];
  const unsigned = cookie.slice(0, cookie.lastIndexOf("."));
  const withOthers = unsigned + other.cookie.slice(other.cookie.lastIndexOf("."));
  expect(await Promise.all([cookie, unsigned, withOthers, ""].map(statusWith))).toEqual([200, 401, 401, 401]);
});

it("ends a login on sign-out, and when it expires", async () => {
  const [leaving, staying] = [await server.signUp(), await server.signUp()];
  await leaving.post("/api/auth/sign-out", {});
  expect([await statusWith(leaving.cookie), await statusWith(staying.cookie)]).toEqual([401, 200]);

  vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
  onTestFinished(() => vi.useRealTimers());
  expect(await statusWith(staying.cookie)).toBe(401);
});
