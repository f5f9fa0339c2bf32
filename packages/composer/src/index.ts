export { compose, composer } from "./compose";
export { tryNudge } from "./nudging";
export { proposeChange } from "./patching/patch";
export { planFor } from "./planning/plan-for";
