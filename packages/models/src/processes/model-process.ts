import type { ChildProcess } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { UserError } from "@sincerely/core";
import type { Reply, ToChild } from "./messages";

type Program = {
  /** What errors call it: "The speech model". */
  title: string;
  /** Its file, with no extension, and the URL of a module in the same folder. */
  name: string;
  beside: string;
  args: string[];
  /** Past this many calls, a clear refusal beats a long wait. */
  maxWaiting: number;
};

type Call<Input, Output> = { input: Input; resolve(output: Output): void; reject(error: unknown): void };

// After this long with no call its memory is given back, and after this long on one call it has hung.
const MAX_QUIET_MS = 5 * 60_000;

/**
 * A model in a process of its own, so that its work never holds up a request, a crash in native code cannot take the
 * server down, and its memory is given back when nobody uses it. Calls are served one at a time, in order.
 */
export class ModelProcess<Input, Output> {
  private child: ChildProcess | null = null;
  private running: Call<Input, Output> | undefined;
  private readonly waiting = new Set<Call<Input, Output>>();
  private quiet: NodeJS.Timeout | undefined;

  constructor(private readonly program: Program) {}

  async call(input: Input, signal?: AbortSignal): Promise<Output> {
    signal?.throwIfAborted();
    if (this.waiting.size >= this.program.maxWaiting) {
      throw new UserError("model-busy", `${this.program.title} has too much to do just now. Try again in a moment.`);
    }
    let drop = () => {};
    return new Promise<Output>((resolve, reject) => {
      const call = { input, resolve, reject };
      drop = () => {
        if (call === this.running) this.send("stop");
        this.waiting.delete(call);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", drop);
      this.waiting.add(call);
      this.wake();
    }).finally(() => signal?.removeEventListener("abort", drop));
  }

  /** Starts the process if need be, and gives it the next call if it is free. */
  wake(): void {
    if (this.running) return;
    this.child ??= this.start();
    [this.running] = this.waiting;
    if (this.running) {
      this.waiting.delete(this.running);
      this.send({ input: this.running.input });
    }
    // Only work in progress keeps a command from exiting.
    const hold = this.running ? "ref" : "unref";
    this.child[hold]();
    this.child.channel?.[hold]();
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.stop(), MAX_QUIET_MS).unref();
  }

  /** Fails every call that is pending. The next one starts a fresh process. */
  stop(why = new UserError("model-server", `${this.program.title} stopped unexpectedly. Try again.`)): void {
    this.child?.kill();
    clearTimeout(this.quiet);
    for (const call of [this.running, ...this.waiting]) call?.reject(why);
    this.waiting.clear();
    [this.child, this.running] = [null, undefined];
  }

  private send(message: ToChild<Input>): void {
    // A process that is gone reports itself, by its exit.
    this.child?.send?.(message, () => {});
  }

  private settle(reply: Reply<Output>): void {
    if ("output" in reply) this.running?.resolve(reply.output);
    else if (reply.fault) {
      // A fresh process loads the model again, which may have been repaired by then.
      this.stop(new UserError(reply.fault.code, reply.fault.message));
      return;
    } else this.running?.reject(new UserError("model-server", `${this.program.title} failed on this. Try again.`));
    this.running = undefined;
    this.wake();
  }

  private start(): ChildProcess {
    const child = forkProgram(this.program);
    const onEnd = () => this.child === child && this.stop();
    child.on("exit", onEnd).on("error", onEnd);
    return child.on("message", (reply: Reply<Output>) => this.child === child && this.settle(reply));
  }
}

function forkProgram({ name, beside, args }: Program): ChildProcess {
  // Got this way, they are out of the sight of Next's bundler, which would try to bundle what they name.
  const { fork } = process.getBuiltinModule("node:child_process");
  const { createRequire } = process.getBuiltinModule("node:module");
  const isSource = beside.endsWith(".ts");
  const file = fileURLToPath(new URL(`${name}.${isSource ? "ts" : "js"}`, beside));
  const execArgv = isSource ? ["--import", pathToFileURL(createRequire(beside).resolve("tsx")).href] : [];
  // Its output is dropped, because the runtime prints its inputs when it fails.
  return fork(file, args, { execArgv, serialization: "advanced", stdio: "ignore" });
}
