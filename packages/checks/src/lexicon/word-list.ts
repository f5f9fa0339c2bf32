/** The words of a list that is written as running text. */
export const wordList = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));
