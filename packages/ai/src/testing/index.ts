export * from "../moved/testing/servers";
export * from "./cases";
export * from "./chat-user";
export { judges, sentencesHeard } from "./judges";
export * from "./store-draft";
