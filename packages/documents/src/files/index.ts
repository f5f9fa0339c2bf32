export { decodeText } from "./decode-text";
export { MAX_RESUME_BYTES } from "./limits";
export { readDocumentText, readResumeFile } from "./read-file";
