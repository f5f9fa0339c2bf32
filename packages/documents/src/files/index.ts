export { decodeText } from "./decode-text";
export { MAX_RESUME_BYTES } from "./formats/limits";
export { readDocumentText, readResumeFile, readResumeWithSource } from "./read-file";
export { readJobFile, readJobText } from "./read-job-file";
