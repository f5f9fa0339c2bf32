export * from "./classify-message";
export * from "./fingerprint";
export { parseJob } from "./parse-job";
