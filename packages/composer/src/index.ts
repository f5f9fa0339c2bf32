export { composer } from "./compose";
export { proposeChange } from "./revising/propose-change";
