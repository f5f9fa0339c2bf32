import { bare, leadsOn, wordSet } from "@sincerely/english";

const ALWAYS_CAPITALISED = wordSet(`
  american arabic british cantonese chinese christmas dutch english european french german hindi italian japanese korean
  mandarin polish portuguese russian spanish welsh monday tuesday wednesday thursday friday saturday sunday january
  february april june july august september october november december`);

/** Words that keep their capital in the middle of a sentence, in lower case. */
export type Names = ReadonlySet<string>;

/** Words that the lines capitalise among lower-case words and never write in lower case. */
export function findNames(lines: readonly string[]): Names {
  const capitalised = new Set<string>();
  const lowerCase = new Set<string>();
  for (const line of lines) {
    const words = line.split(/\s+/);
    words.forEach((word, index) => {
      if (/^\p{Ll}/u.test(word)) lowerCase.add(bare(word));
      else if (/^\p{Ll}[^.:]*$/u.test(words[index - 1] ?? "")) capitalised.add(bare(word));
    });
  }
  return new Set([...capitalised].filter((word) => !lowerCase.has(word)));
}

/** Takes off the capital that a phrase has only because it began a line. */
export function lowerFirst(text: string, names: Names): string {
  const [first = "", second = ""] = text.split(" ", 2);
  const word = bare(first);
  if (/^I(?:$|['’])/.test(first)) return text;
  const startsName =
    !first.endsWith(",") && (/^[A-H]$/.test(second) || (/^\p{Lu}\p{Ll}/u.test(second) && !names.has(bare(second))));
  const keeps = /^.+[\p{Lu}\d.+#]/u.test(first) || names.has(word) || ALWAYS_CAPITALISED.has(word) || startsName;
  return keeps && !leadsOn(word) ? text : uncapitalised(text);
}

// A shorter word in capitals is more likely an acronym than shouting.
const SHORTEST_SHOUTED_WORD = 5;

/** "PORT PILOT II" as "Port Pilot II". Text that has any lower case, or is one short word, stays. */
export function unshout(text: string): string {
  if (/\p{Ll}/u.test(text) || (!text.includes(" ") && text.length <= SHORTEST_SHOUTED_WORD)) return text;
  return text.replace(/\p{L}+/gu, (word, offset: number) => {
    const lower = word.toLowerCase();
    if (offset > 0 && /^(?:of|and|the|for|in|at)$/.test(lower)) return lower;
    const isAcronym = /^(?:[IVX]+|[^AEIOUY]{2,}|IT|UX|UI|QA|AI|US|UK|ICU|GIS|EMS|CEO|CFO|SEO|HVAC)$/.test(word);
    return isAcronym ? word : word.charAt(0) + lower.slice(1);
  });
}

/** For a text that is known to open with a common word. */
export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
