export * from "./langfuse-server";
export * from "./openai-server";
export * from "./scripted-model";
