export { estimateFormality } from "../formality";
export { readPassage } from "../passage/passage";
export { readTable } from "../tone/model";
export { estimateWarmth } from "../warmth";
export { fitTable } from "./fit-table";
export { RECIPES } from "./recipes";
