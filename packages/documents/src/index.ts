export * from "./export-options";
export * from "./job/index";
export * from "./moved";
export * from "./resume/index";
