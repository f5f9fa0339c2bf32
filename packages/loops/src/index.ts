export { Budget } from "./budget";
export { problemsGone } from "./compare";
export type { LoopEvent, LoopResult, LoopStatus } from "./loop";
export { runLoop } from "./run-loop";
