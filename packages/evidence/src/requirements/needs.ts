import { readTerms } from "@sincerely/english";
import { overlap } from "../wording/relatedness";
import { CREDENTIAL, FRAMING } from "./word-lists";

/** One thing that is asked for. Names must be there as they are; other terms may be paraphrased. */
export type Need = { names: string[]; terms: string[]; credential: boolean };

// Above a half, so that one word of two ("project management" from "project") is not enough.
const MIN_COVERAGE = 0.55;
const EXAMPLES = /\b(?:such as|e\.g\.?|for example|like|one of)(?=[ ,:])/i;
const ALTERNATIVE = /\bor\b|(?<=\p{L}{3}) ?\/ ?(?=\p{L}{3})/iu;
// "Ideally in Leeds" gives a setting, not an example.
const PREFERRED = /\b(?:ideally|preferably) (?!(?:in|within|at|from|on|for)\b)((?:(?!ideally|preferably).)*)$/i;
const WISH = /\b(?:ideally|preferably)\b.*|\bpost[- ](?:registration|qualification)\b|\bor (?:similar|equivalent)\b/gi;

/** A requirement as choices that must all be met, each by any one of its needs. */
export function readNeeds(requirement: string): Need[][] {
  const preferred = PREFERRED.exec(requirement);
  if (preferred) {
    // "Comfortable with data, ideally SQL" is met by the general skill, and all the more by the named one.
    const [general, named] = [readNeeds(requirement.slice(0, preferred.index)), readNeeds(preferred[1] ?? "")];
    const [last = []] = general.slice(-1);
    const isExample = last.length > 0 && last.every(({ names, credential }) => names.length === 0 && !credential);
    const examples = named.flat().filter(({ names }) => names.length > 0);
    return isExample ? [...general.slice(0, -1), [...last, ...examples]] : general;
  }
  const text = requirement
    .replace(/\band\/or\b/gi, "or")
    .replace(/\(([^()]*)\)/g, (_, aside: string) => (EXAMPLES.test(aside) || /^or /.test(aside) ? ` ${aside}` : ""))
    .replace(WISH, "");
  const [general = "", ...examples] = text.split(EXAMPLES);
  const choices = examples.length ? [examples.join(",").split(/,|\/|\b(?:and|or)\b/)] : choicesIn(general);
  return choices.map((choice) => choice.flatMap((phrase) => readNeed(phrase, text))).filter((choice) => choice.length);
}

function choicesIn(text: string): string[][] {
  return text
    .split(/;|\band\b| & |\bas well as\b|\bincluding\b/i)
    .flatMap((part) =>
      ALTERNATIVE.test(part)
        ? [part.split(",").flatMap((item) => item.split(ALTERNATIVE))]
        : part.split(",").map((item) => [item]),
    );
}

function readNeed(phrase: string, requirement: string): Need[] {
  const read = readTerms(phrase);
  const words = read.map(({ text }) => text);
  const opensSentence = requirement.startsWith(phrase);
  const need: Need = { names: [], terms: [], credential: false };
  for (const [index, { text: word, term }] of read.entries()) {
    // The number is what tells "OSHA 30" from "OSHA 10".
    if (/^\d{2,}$/.test(word) && /^[A-Z]{3,}$/.test(words[index - 1] ?? "")) need.names.push(word);
    if (!term) continue;
    // "Advanced" frames "Advanced SQL", but is part of the name "Advanced Life Support".
    const opensName = /^(?:Advanced|Basic|Intermediate)(?: \p{Lu}\p{Ll}+){2}$/u.test(
      words.slice(index, index + 3).join(" "),
    );
    if (CREDENTIAL.has(term)) need.credential = true;
    else if (opensName) need.names.push(term);
    else if (FRAMING.has(term)) continue;
    else if (/\p{Lu}| /u.test(opensSentence && index === 0 ? word.slice(1) : word)) need.names.push(term);
    else need.terms.push(term);
  }
  return need.names.length || need.terms.length ? [need] : [];
}

export const namesCredential = (terms: Iterable<string>): boolean => [...terms].some((term) => CREDENTIAL.has(term));

/** How well these terms show the need: 0 when they do not, and more the more of it they hold. */
export function strength(
  { names, terms, credential }: Need,
  present: ReadonlySet<string>,
  floor = MIN_COVERAGE,
): number {
  if (!names.every((name) => present.has(name))) return 0;
  // Nothing stands in for the words of a licence or a certificate.
  if (credential && !names.length) return Number(terms.every((term) => present.has(term)));
  const coverage = terms.length ? overlap(terms, present) / terms.length : 1;
  if (names.length) return 1 + coverage;
  return coverage >= floor ? coverage : 0;
}
