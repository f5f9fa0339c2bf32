export * from "./classify-message";
export * from "./fingerprint";
export * from "./parse-job";
