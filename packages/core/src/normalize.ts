const LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const ODD_SPACE = /(?! )\p{Zs}/gu;
// Controls, lone surrogates, the soft hyphen, zero-width spaces, direction marks and the BOM.
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cs}\u00AD\u180E\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu;
// Joiners shape emoji and Persian or Indic words, so one stays where it stands between two such characters.
const JOINERS = /[\u200C\u200D]+/g;
const JOINABLE =
  /(?![\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]|[\u0300-\u036F])[\p{L}\p{M}\p{So}\p{Emoji_Modifier}]/u;
const ENDS_JOINABLE = new RegExp(`${JOINABLE.source}$`, "u");
const STARTS_JOINABLE = new RegExp(`^${JOINABLE.source}`, "u");

function keepNeededJoiner(run: string, at: number, text: string): string {
  const before = text.slice(Math.max(0, at - 2), at);
  const after = text.slice(at + run.length, at + run.length + 2);
  return ENDS_JOINABLE.test(before) && STARTS_JOINABLE.test(after) ? run.charAt(0) : "";
}

/** Text as the rest of the app expects it: `\n` line ends, NFC, plain spaces and nothing invisible. */
export const normalizeText = (text: string): string =>
  text
    .replace(LINE_END, "\n")
    .replace(INVISIBLE, "")
    .replace(JOINERS, keepNeededJoiner)
    .replace(ODD_SPACE, " ")
    .normalize("NFC");
