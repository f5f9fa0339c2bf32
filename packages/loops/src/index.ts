export { Budget, type LoopEvent, type LoopResult, type LoopStatus, problemsGone } from "./loop";
export { runLoop } from "./run-loop";
