export type { LoopEvent, LoopResult, LoopStatus } from "./loop";
export { Budget, problemsGone } from "./loop";
export { runLoop } from "./run-loop";
