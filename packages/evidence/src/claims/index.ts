export * from "./clauses";
export * from "./letter-words";
export * from "./material";
export * from "./meaning";
export * from "./mentions";
export * from "./stances";
export * from "./statement";
export * from "./support";
