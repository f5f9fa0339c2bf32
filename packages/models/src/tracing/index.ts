export type { Prompt } from "./observer";
export { publishedPrompt, traced } from "./observer";
export { publishPrompt, startTracing } from "./start";
