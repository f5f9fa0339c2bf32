export const MEGABYTE = 1024 * 1024;

export const MAX_RESUME_BYTES = 10 * MEGABYTE;
export const MAX_PAGES = 30;
export const MAX_UNZIPPED_BYTES = 50 * MEGABYTE;
/** Thirty pages from Word are about 2 MB of XML, and a parsed tree takes some thirty times its size. */
export const MAX_XML_BYTES = 8 * MEGABYTE;
