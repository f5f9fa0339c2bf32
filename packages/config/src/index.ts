export { isLoopback } from "./loopback";
export type { RateTier } from "./rate-limits";
export { type Config, type ModelConfig, readConfig, readModelConfig } from "./read-config";
export { loadSecret } from "./secret";
