export type * from "./resume";
