export { parseResume } from "./parse-resume";
export { isPersonName } from "./person-name";
export { namesEmployer, titleScore } from "./phrases";
export { isPlace } from "./places";
export type * from "./resume";
export { resumeSchema } from "./schema";
