export * from "./application-status";
export * from "./brief";
export * from "./fact";
export * from "./job/index";
export * from "./matching/index";
export * from "./resume/index";
export * from "./writer";
