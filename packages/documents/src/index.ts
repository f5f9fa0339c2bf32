export * from "./export-options";
export * from "./job/index";
export { liken } from "./labelling/likeness";
export * from "./moved";
export { isPlace } from "./names/places";
export { titleScore } from "./names/titles";
export * from "./resume/index";
