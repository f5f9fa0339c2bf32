export type { Passage } from "../claims/statement";
export { checkClaims } from "./check-claims";
export { readClaims } from "./read-claims";
