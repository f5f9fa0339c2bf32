export { findDataDir } from "./data-dir";
export { isLoopback } from "./loopback";
export type { RateTier } from "./rate-limits";
export {
  type Config,
  DEFAULT_HUB,
  type LangfuseConfig,
  MIN_CONTEXT_TOKENS,
  type ModelConfig,
  readConfig,
  readLangfuseConfig,
  readModelConfig,
  requireHub,
} from "./read-config";
export { loadSecret } from "./secret";
