export { parseResume } from "./parse-resume";
export { isPersonName } from "./person-name";
export { namesEmployer, titleScore } from "./phrases";
export { isPlace } from "./places";
