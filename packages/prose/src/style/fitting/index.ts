export { readPassage } from "../passage/passage";
export { estimateFormality, estimateWarmth } from "../scales";
export { readTable } from "../tone/model";
export { fitTable } from "./fit-table";
export { RECIPES } from "./recipes";
