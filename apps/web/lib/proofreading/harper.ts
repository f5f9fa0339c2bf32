import type { Problem } from "@sincerely/core";
import type { Language } from "@sincerely/proofread";
import type { HarperReply, HarperRequest } from "./harper.worker";

const NOT_RUNNING = "The proofreader could not run. Check that Sincerely is running, then check again.";

let worker: Worker | null = null;
let nextId = 0;
const waiting = new Map<number, { resolve: (issues: Problem[]) => void; reject: (error: Error) => void }>();

/** Harper remembers a failed load, so the next check needs a new worker. */
function giveUp(): void {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(new Error(NOT_RUNNING));
  waiting.clear();
}

function startWorker(): Worker {
  const started = new Worker(new URL("./harper.worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("error", (event) => {
    event.preventDefault();
    giveUp();
  });
  started.addEventListener("message", ({ data: { id, issues } }: MessageEvent<HarperReply>) => {
    if (!issues) return giveUp();
    waiting.get(id)?.resolve(issues);
    waiting.delete(id);
  });
  return started;
}

/** Checks a block in the page's one worker, which the first call loads. */
export const checkWithHarper = (block: string, language: Language): Promise<Problem[]> =>
  new Promise((resolve, reject) => {
    worker ??= startWorker();
    const id = nextId++;
    waiting.set(id, { resolve, reject });
    worker.postMessage({ id, block, language } satisfies HarperRequest);
  });
