export * from "../moved/testing/servers";
export * from "./cases";
export * from "./chat-user";
export * from "./store-draft";
