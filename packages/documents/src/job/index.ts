export * from "./classify-message";
export * from "./fingerprint";
export type * from "./job";
export * from "./parse-job";
