export * from "./match-requirements";
export { relatedness } from "./relatedness";
export { termsOf } from "./terms";
