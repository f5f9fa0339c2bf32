import { writeFileSync } from "node:fs";
import { type Reader, type ReadOptions, readerWith } from "../src/reader";
import { fitLong, fitWeights } from "./fit-weights";
import { type MarkedMessage, readLongMessages, readMessages } from "./messages";

type MeaningOf = NonNullable<ReadOptions["meaningOf"]>;

async function readData(meaningOf: MeaningOf) {
  const messages = readMessages();
  const meanings = new Map<string, number[]>();
  for (const { text } of messages.flatMap(({ requests }) => requests)) meanings.set(text, await meaningOf(text));
  return { messages, meanings };
}

/** Writes src/weights. The same input always gives the same weights. */
export async function fit(meaningOf: MeaningOf): Promise<void> {
  const { messages, meanings } = await readData(meaningOf);
  for (const [name, model] of Object.entries({
    ...fitWeights(messages, meanings),
    long: fitLong(readLongMessages()),
  })) {
    writeFileSync(new URL(`../src/weights/${name}.json`, import.meta.url), `${JSON.stringify(model)}\n`);
  }
}

const HELD_OUT_EVERY = 10;

async function countRight(reader: Reader, unseen: readonly MarkedMessage[], options: ReadOptions): Promise<number> {
  let right = 0;
  for (const { requests } of unseen) {
    const readings = await reader.read(requests.map(({ text }) => text).join(" "), options);
    right += Number(`${readings.map(([{ intent }]) => intent.kind)}` === `${requests.map(({ kind }) => kind)}`);
  }
  return right;
}

/** Fits on nine messages in ten, and counts the rest whose requests are all read as the right kinds. */
export async function score(meaningOf: MeaningOf) {
  const { messages, meanings } = await readData(meaningOf);
  const [unseen = [], seen = []] = [true, false].map((isHeld) =>
    messages.filter((_, at) => (at % HELD_OUT_EVERY === 0) === isHeld),
  );
  const reader = readerWith(fitWeights(seen, meanings));
  return {
    of: unseen.length,
    byWords: await countRight(reader, unseen, {}),
    withMeaning: await countRight(reader, unseen, { meaningOf }),
  };
}
