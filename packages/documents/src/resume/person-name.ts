import { isAllCaps, type Line, wordsOf } from "../lines/line";
import { findHeading } from "./headings";
import { isTitleWord, lowerWords, namesEmployer } from "./phrases";
import { isPlace } from "./places";
import { DEPARTMENT_WORDS, RANK_WORDS, TRADE_SURNAMES } from "./words/roles";
import { NAME_PARTICLES } from "./words/verbs";

export const DOCUMENT_LABEL = /^(?:my )?(?:r[eé]sum[eé]|curriculum vitae|cv|lebenslauf)$/i;
const LEAD_IN = /^(?:(?:full )?name ?:\s?|(?:r[eé]sum[eé]|curriculum vitae|cv)(?: of| for|:) )/i;
// Ornaments, and pronouns in brackets.
const AROUND_NAME = /[\p{So}~]\uFE0F?| \(\p{L}+\/\p{L}+\)/gu;
const NAME_WORD = /^["“(]?(?:\p{Ll}{1,2}['’-])?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*["”)]?$/u;
const NOT_IN_NAMES =
  /\b(?:the|and|of|for|your|our|dear|hello|page|street|road|avenue|confidential|resume|vitae|cover|letter)\b/i;
const BREAK = /\t|,| [|·•/–—-] | ?\|| (?=\S{1,64}@|[+(]?\d|(?:resume|cv)$)/i;
// Qualifications set after a full name with no comma. Capitals without a vowel are no family name.
const LETTERS_AFTER_NAME =
  /(?<=\p{L} \p{L}[\p{L}'’-]{1,30})(?: (?!NG|JR|SR)(?:[B-DF-HJ-NP-TV-XZ]{2,5}|[FM][B-DF-HJ-NP-TV-XZ]{2}[A-Z]{1,2}|CPhT|Assoc|MCIPD|[BM]Sc|Ph\.?D\.?|MBA|CPA|CFA|CNA|ACCA|CIPD|EMT|Esq\.?)){1,4}$/u;
// A name further down than this, in body type, is more likely a referee's or an employer's.
const NAME_LINES = 4;
const LONGEST_NAME = { characters: 60, words: 6 };

export function isPersonName(text: string): boolean {
  const words = wordsOf(text);
  if (text.length > LONGEST_NAME.characters || words.length === 0 || words.length > LONGEST_NAME.words) return false;
  if (!words.every((word) => NAME_WORD.test(word) || NAME_PARTICLES.has(word))) return false;
  const lower = lowerWords(text);
  if (lower.some(isOnlyAJob) || qualifiesJob(lower[0] ?? "") || lower.every((word) => DEPARTMENT_WORDS.has(word)))
    return false;
  return !(
    NOT_IN_NAMES.test(text) ||
    DOCUMENT_LABEL.test(text) ||
    findHeading(text) ||
    namesEmployer(text) ||
    isPlace(text)
  );
}

const qualifiesJob = (word: string) => RANK_WORDS.has(word) || /^(?:head|line|prep|grill)$/.test(word);
const isOnlyAJob = (word: string) => isTitleWord(word) && !TRADE_SURNAMES.has(word);

/** Finds the person's name in the lines at the top, and gives back those lines without it. */
export function takeName(top: readonly Line[], email: string | null): { name: string | null; rest: Line[] } {
  const lines = joinStackedName(top);
  const mailbox = email?.split("@")[0]?.toLowerCase() ?? "";
  const candidates = lines.flatMap((line, index) => {
    const plain = line.text.replace(AROUND_NAME, "").trim();
    const text = plain.replace(/^(?:r[eé]sum[eé]|curriculum vitae|cv) [-–—|] /i, "").replace(LEAD_IN, "");
    const written = (text.split(BREAK)[0] ?? "").trim().replace(LETTERS_AFTER_NAME, "");
    const inEmail = lowerWords(written).some((word) => word.length > 2 && mailbox.includes(word));
    const labelled = text !== plain;
    const prominent = line.size > 1.2 || line.level === 1;
    const isOneWord = !written.includes(" ") && !/\p{Lo}/u.test(written);
    const name = inEmail && index === 0 && !/\p{Lu}/u.test(written) ? written.toUpperCase() : written;
    // The e-mail address vouches for a name that is also a job or an employer: "Sam Church", "Jo Nurse".
    const vouched =
      index === 0 &&
      !isOneWord &&
      lowerWords(name).every((word) => mailbox.includes(word)) &&
      /^[\p{L} ]+$/u.test(name);
    if (!(isPersonName(name) || vouched) || isPlace(text)) return [];
    if (!labelled && !prominent && !inEmail && (isOneWord || index >= NAME_LINES)) return [];
    const score = line.size * 2 + Number(labelled) * 4 + Number(inEmail) * 2 + Number(prominent) - index * 0.1;
    return [{ line, name, score, left: text.slice(written.length).replace(/^[\s,|·•/–—-]+/, "") }];
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  if (!best) return { name: null, rest: lines };
  const rest = lines.map((line) => (line === best.line ? { ...line, text: best.left } : line));
  return { name: toNameCase(best.name), rest: rest.filter(({ text }) => text && text !== best.name) };
}

/** Some designs set the given name above the family name. */
function joinStackedName(lines: readonly Line[]): Line[] {
  const isPart = (line?: Line) => line && line.size > 1.4 && wordsOf(line.text).length <= 2 && isPersonName(line.text);
  const at = lines.findIndex(
    (line, index) => isPart(line) && isPart(lines[index + 1]) && line.size === lines[index + 1]?.size,
  );
  const [given, family] = [lines[at], lines[at + 1]];
  return given && family ? lines.toSpliced(at, 2, { ...given, text: `${given.text} ${family.text}` }) : [...lines];
}

/** A name in capitals as its owner would sign it. Any other name stays as written. */
export function toNameCase(name: string): string {
  const words = wordsOf(name);
  const shouted = isAllCaps(name.replace(/\bMa?c(?=\p{Lu})/gu, ""));
  return words
    .map((word, index) => {
      // "Marie DUPONT" marks the family name; "TJ" is initials.
      if (!shouted && !(isAllCaps(word) && word.length > 3)) return word;
      const lower = word.toLowerCase();
      if (/^(?:ii|iii|iv|[^aeiouy.]j)$/.test(lower)) return word;
      if (index > 0 && index < words.length - 1 && NAME_PARTICLES.has(lower)) return lower;
      const startOfPart = word.startsWith("Mac") ? /(?<=^|^mac)\p{L}/gu : /(?<=^|[-'’."“(]|^mc|-mc)\p{L}/gu;
      return lower.replace(startOfPart, (letter) => letter.toUpperCase());
    })
    .join(" ");
}
