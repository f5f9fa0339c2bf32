export type * from "./job";
