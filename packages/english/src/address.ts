import { wordSet } from "./words";

export const HONORIFICS = wordSet("mr mrs ms miss mx dr prof professor herr frau");

/** The words of a greeting that would suit any employer. */
export const ANY_READER = wordSet(`
  hiring manager managers team recruiter recruiting recruitment committee panel sir madam talent acquisition human resources
  hr search selection all everyone there colleagues members whom it may concern to morning afternoon evening damen herren monsieur
`);
