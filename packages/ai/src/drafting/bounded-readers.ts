import type { ClaimJudge, Readers, ReadingModels } from "@sincerely/core";

export type ReadOptions = { readers?: Readers; signal?: AbortSignal };

// An answer takes a few seconds at worst, with the loading. Past this the models are stuck.
const MAX_SILENCE_MS = 30_000;

/** The readers for one piece of work, such as writing a draft. One that fails costs that work one wait, not one a step. */
export const boundedReaders = ({ readers, signal }: ReadOptions): Readers | undefined =>
  readers && {
    judge: readers.judge && withoutRetries(readers.judge),
    models: readers.models && untilStuck(readers.models, signal),
  };

/** It hears no text twice, and none after a call that brought nothing. */
function withoutRetries(judge: ClaimJudge): ClaimJudge {
  const heard = new Set<string>();
  let hasFailed = false;
  return async (hearing, signal) => {
    if (hasFailed || heard.has(hearing.text)) return hearing.sentences.map(() => null);
    heard.add(hearing.text);
    const judgements = await judge(hearing, signal).catch(() => hearing.sentences.map(() => null));
    hasFailed = !judgements.some(Boolean);
    return judgements;
  };
}

/** Every call fails once the signal has come or a call has hung. Each is raced, so that a caller keeps what it has read. */
export function untilStuck(models: ReadingModels, signal?: AbortSignal): ReadingModels {
  const stuck = new AbortController();
  const ended = signal ? AbortSignal.any([signal, stuck.signal]) : stuck.signal;
  async function race<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    ended.throwIfAborted();
    let giveUp = () => {};
    const silence = setTimeout(() => stuck.abort(), MAX_SILENCE_MS);
    try {
      return await new Promise((resolve, reject) => {
        giveUp = () => reject(ended.reason);
        ended.addEventListener("abort", giveUp);
        call().then(resolve, reject);
      });
    } finally {
      clearTimeout(silence);
      ended.removeEventListener("abort", giveUp);
    }
  }
  return {
    meaningOf: (text) => race(() => models.meaningOf(text)),
    readPair: (...pair) => race(() => models.readPair(...pair)),
  };
}
