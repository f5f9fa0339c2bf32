export { decodeText } from "./decode-text";
export { MAX_RESUME_BYTES } from "./formats/limits";
export { readDocumentText, readResumeFile } from "./read-file";
export { readResumeWithSource } from "./resume-with-source";
