/** Counts as word processors and application forms do: runs between spaces, lone punctuation aside. */
export const countWords = (text: string): number => text.split(/\s+/).filter((run) => /[\p{L}\p{N}]/u.test(run)).length;
