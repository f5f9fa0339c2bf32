export { checkClaims } from "./check-claims";
export type { Fault } from "./fault";
export type { Grounds } from "./material";
export { readClaims } from "./read-claims";
export type { Passage } from "./statement";
