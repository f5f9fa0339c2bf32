// The page's main thread while someone types and Harper loads and runs. Needs a build, and an idle machine.

import { type Browser, chromium, expect, type Page } from "@playwright/test";
import { newAccount } from "../e2e/fixtures";
import { serveWithModel } from "../e2e/model-server";
import { letterOn, startFromSample, TALL_SCREEN } from "../e2e/workspace-steps";
import config from "../playwright.config";

type TraceEvent = { name: string; pid: number; tid: number; dur?: number; tdur?: number; args?: { name?: string } };

const LONG_TASK_MS = 50;
// A fast typist, who stops after each sentence for long enough that a check and a sweep begin.
const KEY_MS = 80;
const PAUSE_MS = 1_200;
const SENTENCE = "I definately enjoy answering questions. ";
const SENTENCES_AFTER_LOAD = 3;
const MAX_SENTENCES = 20;
const START_MS = 90_000;
// An empty setting counts as unset.
const NO_MODEL = { id: "", baseUrl: "", apiKey: "" };

async function typeUntilProofread(page: Page): Promise<number> {
  let [sentences, afterLoad] = [0, 0];
  for (; afterLoad < SENTENCES_AFTER_LOAD; sentences++) {
    if (sentences === MAX_SENTENCES) throw new Error(`Nothing was underlined after ${MAX_SENTENCES} sentences.`);
    await page.keyboard.type(SENTENCE, { delay: KEY_MS });
    await page.waitForTimeout(PAUSE_MS);
    if (await page.evaluate("document.querySelector('.cm-problem-language') !== null")) afterLoad++;
  }
  return sentences * SENTENCE.length;
}

async function traceTyping(browser: Browser, baseURL: string) {
  const context = await browser.newContext({ baseURL, ...TALL_SCREEN });
  const signUp = { data: newAccount(), headers: { origin: baseURL } };
  await expect(await context.request.post("/api/auth/sign-up/email", signUp)).toBeOK();
  // Harper's download is held back, so that all of its loading falls within the typing.
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route("**/*.wasm*", (route) => released.then(() => route.continue()));

  const page = await context.newPage();
  // Outside the test runner a step waits only 5 seconds, which a cold server can miss.
  await expect(() => startFromSample(page)).toPass({ timeout: START_MS });
  await letterOn(page).press("ControlOrMeta+End");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(PAUSE_MS);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  release();
  const keys = await typeUntilProofread(page);
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  return { keys, traceEvents };
}

function mainThreadTasks(events: TraceEvent[]): TraceEvent[] {
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return tasks;
}

export async function run(_sharedDir: string) {
  const app = await serveWithModel(NO_MODEL);
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch(config.use?.launchOptions);
    const { keys, traceEvents } = await traceTyping(browser, app.url);
    const tasks = mainThreadTasks(traceEvents);
    const longest = (measure: string, clock: "dur" | "tdur") => {
      const ms = tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1_000;
      return { measure, value: `${ms.toFixed(1)} ms`, target: `at most ${LONG_TASK_MS} ms`, met: ms <= LONG_TASK_MS };
    };
    return [
      longest(`Longest main-thread task in ${keys} keystrokes, while Harper loads and runs`, "dur"),
      longest("The same in processor time, which leaves out waiting for a core", "tdur"),
    ];
  } finally {
    await browser?.close();
    await app.stop();
  }
}
