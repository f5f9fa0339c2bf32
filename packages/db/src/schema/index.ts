export * from "./applications";
export * from "./drafts";
export * from "./messages";
export * from "./notes";
export * from "./preferences";
export * from "./resumes";
