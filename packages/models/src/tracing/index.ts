export { type Prompt, publishedPrompt, traced } from "./observer";
export { publishPrompt, startTracing } from "./start";
