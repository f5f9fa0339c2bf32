/** A set from words parted by white space. An underscore stands for a space inside an entry. */
export const wordSet = (list: string): ReadonlySet<string> =>
  new Set(
    list
      .trim()
      .split(/\s+/)
      .map((word) => word.replaceAll("_", " ")),
  );

/** Lower case with straight apostrophes: the form in which word lists are written. */
export const foldCase = (text: string): string => text.toLowerCase().replace(/[‘’ʼ]/g, "'");

/** A word as the lists hold it: lower case, without the punctuation around it. */
export const bare = (word = ""): string => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(word)?.[0].toLowerCase() ?? "";

/** With a capital, unless it is a name such as "iOS". */
export const upperFirst = (text: string): string =>
  /^\p{Ll}+\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** "1 word", "2 words". For nouns with a regular plural. */
export const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** A name that was typed with no capitals, with them. Any other is left as it is. */
export const asName = (name: string): string =>
  /\p{Lu}/u.test(name)
    ? name
    : name.replace(/(?<![\p{L}\p{M}])(?!(?:and|of|the|de|van|von|der|s)\b)\p{L}/gu, (first) => first.toUpperCase());
