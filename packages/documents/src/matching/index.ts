export * from "./match-requirements";
export { overlap, relatedness } from "./relatedness";
export { termsOf } from "./terms";
