import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect, expectAccessible, newAccount } from "./fixtures";
import { serveAlone } from "./model-server";
import { button, startFromSample } from "./workspace-steps";

// Models belong to the whole install. So the test has an install of its own, and its account is the owner.
const test = base.extend<{ hub: Server }>({
  hub: async ({ browser: _browser }, use) => {
    const hub = createServer();
    await once(hub.listen(0, "127.0.0.1"), "listening");
    await use(hub);
    hub.close().closeAllConnections();
  },
  baseURL: async ({ hub }, use) => {
    const app = await serveAlone({ HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}` });
    await use(app.url);
    await app.stop();
  },
});
test.use({ viewport: { width: 1440, height: 900 } });

test("the owner is offered the reading models, and follows their download on every page", async ({
  page,
  hub,
  baseURL,
}) => {
  const offer = page.getByRole("region", { name: "Chat" }).getByRole("region", { name: "Reading for meaning" });
  const bar = page.getByRole("complementary", { name: "Downloads" });
  const requestAfter = async (name: string): Promise<ServerResponse> =>
    (await Promise.all([once(hub, "request"), button(page, name).first().click()]))[0][1];

  await startFromSample(page);
  await expect(offer).toBeInViewport();
  const first = await requestAfter("Get them (401 MB)");
  first.write("x".repeat(100));
  await expect(bar.getByRole("progressbar")).toHaveAttribute("value", "100");
  await expect(offer).toBeHidden();

  const second = once(hub, "request");
  first.end();
  (await second)[1].writeHead(503).end();
  await page.goto("/profile");
  await expect(bar.getByRole("status")).toContainText("answered 503");
  await expectAccessible(page);
  expect((await requestAfter("Try again")).req.headers.range).toBe("bytes=100-");

  await page.goto("/settings");
  const row = page.getByRole("region", { name: "Reading for meaning" });
  await expect(row).toContainText("0 of 401 MB");
  await button(page, "Stop download").click();
  await expect(row.getByRole("button")).toHaveText("Download (401 MB)");
  await expect(bar.getByRole("progressbar")).toBeHidden();

  await page.context().clearCookies();
  await page.evaluate(() => localStorage.clear());
  const headers = { origin: baseURL };
  await expect(await page.request.post("/api/auth/sign-up/email", { data: newAccount(), headers })).toBeOK();
  await startFromSample(page);
  await expect(bar.or(offer)).toHaveCount(0);
});
