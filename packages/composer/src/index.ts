export { compose, composer } from "./compose";
export { proposeChange } from "./patching/propose-change";
export { planFor } from "./planning/plan-for";
