export { compose, composer } from "./compose";
export { planFor } from "./planning/plan-for";
export { proposeChange } from "./revising/propose-change";
