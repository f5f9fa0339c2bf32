export * from "./classify-message";
export * from "./fingerprint";
export { parseJob, readPost } from "./parse-job";
