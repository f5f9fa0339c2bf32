export { decodeText } from "./decode-text";
export { MAX_RESUME_BYTES } from "./formats/limits";
export { readDocumentText, readResumeFile } from "./read-file";
export { readJobFile, readJobText } from "./read-job-file";
