/** `stop` says that the call in progress is no longer wanted. It still gets a reply. */
export type ToChild<Input> = { input: Input } | "stop";

/** `fault` is null unless the error was written for users, since any other may quote the input. */
export type Reply<Output> = { output: Output } | { fault: { code: string; message: string } | null };
