const withoutDialect = (word: string) =>
  word
    .toLowerCase()
    .replace(/our/, "or")
    .replace(/([iy])z/, "$1s")
    .replace(/([tb])re/, "$1er")
    .replace(/ence/, "ense")
    .replace(/ll(?=ed|ing|er|or|ous|en)|(?<=^(?:fulfi|enro|insta|insti|disti|ski|wi))ll/, "l")
    .replace(/ogue?/, "og")
    .replace(/mme/, "m");

/** One word as two countries spell it: "colour" and "color". */
export const isDialectPair = (a: string, b: string): boolean =>
  a.length > 4 && a.toLowerCase() !== b.toLowerCase() && withoutDialect(a) === withoutDialect(b);
