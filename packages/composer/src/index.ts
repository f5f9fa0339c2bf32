export { compose, composer } from "./compose";
export { proposeChange } from "./patching/patch";
export { planFor } from "./planning/plan-for";
