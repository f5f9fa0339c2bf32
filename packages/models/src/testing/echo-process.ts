// A program for `ModelProcess` that needs no model.

import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@sincerely/core";
import { answerCalls } from "../processes/answer-calls";

const heard: unknown[] = [];

answerCalls(async (input, isWanted) => {
  heard.push(input);
  if (input === "crash") process.exit(1);
  if (input === "throw") throw new Error(`Cannot read "${input}"`);
  if (input === "damaged") throw new UserError("model-not-loaded", "Download it again.");
  while (input === "linger" && isWanted()) await sleep(1);
  return { pid: process.pid, heard };
});
