export { parseResume } from "./parse-resume";
export type * from "./resume";
export { resumeSchema } from "./schema";
