import { localModel, type Reply } from "../gateway/local-model";

type Line = string | Reply | Error | ((call) => Reply | Promise<Reply>);

/** Gives each line in turn, then the last one again. A string is said and an error thrown. `calls` has what it was sent. */
export function scriptedModel(...script: Line[]) {
  const calls = [];
  const model = localModel("scripted", (call) => {
    const line = script[Math.min(calls.length, script.length - 1)];
    calls.push(call);
    if (line instanceof Error) throw line;
    if (typeof line === "function") return line(call);
    return typeof line === "string" ? { say: line } : line;
  });
  return { ...model, calls };
}
