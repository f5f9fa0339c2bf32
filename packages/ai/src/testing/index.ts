export * from "./cases";
export * from "./chat-user";
export * from "./langfuse-server";
export * from "./openai-server";
export * from "./scripted-model";
export * from "./store-draft";
