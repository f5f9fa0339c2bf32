/** A set from a block of words with spaces or line breaks between them. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** A word as the lists hold it: lower case, without the punctuation around it. */
export const bare = (word = ""): string => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(word)?.[0].toLowerCase() ?? "";
