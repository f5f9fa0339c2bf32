// The built app on the embedded database. Needs Chromium and an idle machine, and Linux for the memory figures.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { serveAlone } from "../e2e/model-server";
import config from "../playwright.config";
import { quantile } from "./quantile";
import { NO_LIMITS, readCases, Seeker } from "./serving/seeker";

const [FEW, MANY, OPENINGS] = [100, 1_000, 7];
const SETTLE_MS = 30_000;

function megabytes(pid: number | undefined, field: "VmRSS" | "VmHWM"): number {
  const kilobytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return Math.round(Number(kilobytes) / 1024);
}

/** From asking for the workspace until its list shows an application, with nothing cached. */
async function openingMs(browser: Browser, url: string, { cookie }: Seeker): Promise<number> {
  const [name = "", value = ""] = cookie.split("=");
  const context = await browser.newContext();
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  const started = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("a[href^='/applications/']").first().waitFor();
  const ms = performance.now() - started;
  await context.close();
  return ms;
}

/** Every script that the page's HTML names, those for old browsers aside. */
async function firstLoadKilobytes(seeker: Seeker): Promise<number> {
  const html = (await seeker.send("GET", "/")).replace(/<script[^>]*noModule[^>]*>/gi, "");
  let bytes = 0;
  for (const path of new Set(html.match(/\/_next\/static\/[^"\\]+\.js/g))) {
    bytes += gzipSync(await seeker.send("GET", path)).length;
  }
  if (bytes === 0) throw new Error("The workspace names no script.");
  return Math.round(bytes / 1000);
}

const atMost = (measure: string, value: number, most: number, unit: string) => ({
  measure,
  value: `${value}${unit}`,
  target: `at most ${most}${unit}`,
  met: value <= most,
});

export async function run(sharedDir: string) {
  const [{ resume = "", post = "" } = {}] = readCases(sharedDir);
  const { url, pid, stop } = await serveAlone(NO_LIMITS);
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const [few, many] = [await new Seeker([url]).signUp(resume), await new Seeker([url]).signUp(resume)];
    await few.apply(post, 1);
    await openingMs(browser, url, few);
    await sleep(SETTLE_MS);
    const idle = megabytes(pid, "VmRSS");

    for (let count = 1; count < FEW; count++) await few.apply(post, 0);
    for (let count = 0; count < MANY; count++) await many.apply(post, 0);
    const [withFew, withMany]: [number[], number[]] = [[], []];
    for (let round = 0; round < OPENINGS; round++) {
      withFew.push(await openingMs(browser, url, few));
      withMany.push(await openingMs(browser, url, many));
    }
    const [fewMs, manyMs] = [Math.round(quantile(withFew, 0.5)), Math.round(quantile(withMany, 0.5))];
    const opening = `Opening with ${MANY} applications (${manyMs} ms), against ${FEW} (${fewMs} ms)`;
    return [
      atMost(opening, Number((manyMs / fewMs).toFixed(2)), 1.5, "×"),
      atMost("First-load JavaScript, gzipped", await firstLoadKilobytes(few), 300, " kB"),
      atMost("Server memory, idle after a first letter", idle, 450, " MB"),
      atMost(
        `Server memory at its peak, over a first start and ${FEW + MANY} letters`,
        megabytes(pid, "VmHWM"),
        700,
        " MB",
      ),
    ];
  } finally {
    await browser.close();
    await stop();
  }
}
