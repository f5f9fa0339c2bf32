export * from "./queries/applications";
export * from "./queries/drafts";
export * from "./queries/messages";
export * from "./queries/notes";
export * from "./queries/preferences";
export * from "./queries/resumes";
