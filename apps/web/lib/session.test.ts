import { sql } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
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

  await server.db.execute(sql`update sessions set expires_at = expires_at - interval '31 days'`);
  expect(await statusWith(staying.cookie)).toBe(401);
});
