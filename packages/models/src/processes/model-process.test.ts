import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { ModelProcess } from "./model-process";

const beside = new URL("../testing/index.ts", import.meta.url).href;
const program = { title: "The echo", name: "echo-process", beside, args: [], maxWaiting: 3 };

function start() {
  const echo = new ModelProcess<unknown, { pid: number; heard: unknown[] }>(program);
  onTestFinished(() => echo.stop());
  return echo;
}

const expectEnded = (pid: number) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 30_000);

it("serves calls in order, drops those that are aborted, and refuses too many", async () => {
  const echo = start();
  const stop = new AbortController();
  const dropped = [echo.call("linger", stop.signal), echo.call("never sent", stop.signal)];
  const kept = [echo.call(Float32Array.of(0.5)), echo.call("last")];
  await expect(echo.call("one too many")).rejects.toMatchObject({ code: "model-busy" });
  stop.abort();
  for (const call of dropped) await expect(call).rejects.toMatchObject({ name: "AbortError" });
  expect((await Promise.all(kept))[1].heard).toEqual(["linger", Float32Array.of(0.5), "last"]);
});

it("fails one call for a bad input, all for a crash or a damaged model, and starts afresh", async () => {
  const echo = start();
  const outcomes = async (...inputs: string[]) =>
    Promise.all(inputs.map((input) => echo.call(input).then(({ heard }) => heard, String)));
  expect(await outcomes("throw", "a")).toEqual(["UserError: The echo failed on this. Try again.", ["throw", "a"]]);
  expect(await outcomes("crash", "b")).toEqual(Array(2).fill("UserError: The echo stopped unexpectedly. Try again."));
  expect(await outcomes("c", "damaged", "d")).toEqual([["c"], ...Array(2).fill("UserError: Download it again.")]);
});

it("ends when idle, and starts again on demand", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const echo = start();
  const { pid } = await echo.call("before");
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await expectEnded(pid);
  expect((await echo.call("after")).heard).toEqual(["after"]);
});

it("holds a command open for a call, and no longer", async () => {
  const script = `const { ModelProcess } = await import("./model-process.ts");
    const echo = new ModelProcess(${JSON.stringify(program)});
    echo.wake();
    process.stdout.write(JSON.stringify((await echo.call("hello")).heard));`;
  const args = ["--import", "tsx", "--input-type", "module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  expect(stdout).toBe('["hello"]');
});
