import { isUserError } from "@sincerely/core";
import type { Reply, ToChild } from "./messages";

/** The whole of a program that `ModelProcess` starts, which sends it one call at a time. */
export function answerCalls<Input, Output>(answer: (input: Input, isWanted: () => boolean) => Promise<Output>): void {
  let isWanted = false;
  const reply = (message: Reply<Output>) => process.send?.(message);
  process.on("message", (message: ToChild<Input>) => {
    isWanted = message !== "stop";
    if (message === "stop") return;
    answer(message.input, () => isWanted).then(
      (output) => reply({ output }),
      (error) => reply({ fault: isUserError(error) ? { code: error.code, message: error.message } : null }),
    );
  });
  process.on("disconnect", () => process.exit());
}
