export { orchestratorPrompt } from "./observer";
export { pushPrompt, startTracing } from "./start";
