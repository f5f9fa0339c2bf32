const LEAD_IN = /^(?:you(?: will| must| should|['’]ll)?|must|should) (?=have |be |are |hold |can )/i;
const OPENINGS: [RegExp, string][] = [
  [/^(?:be|are|you['’]re) /i, "I am "],
  [/^(?:you['’]ve|have) /i, "I have "],
  [/^(?:you )?(?=(?:can|hold|know|speak|enjoy) )/i, "I "],
  [/^(?=ability )/i, "I have the "],
  [/^(?=\p{L}+ (?:with|in|to|at|about|working|using) )(?=\p{L}*(?:able|ent|ed|ing|iar) )/iu, "I am "],
];
// Other first words may be names ("Python", "Class A licence"), and keep their capital.
const COMMON_FIRST_WORD =
  /^(?:An?|At|\p{Lu}\p{Ll}+(?:ence|edge|ity|ing|able|ent|ed|iar|ive|ong|ven|cy)|Good|Clear|Solid|Valid|Can|Hold|Know|Speak|Enjoy)\b/u;

/** A first-person sentence in a requirement's own words, for the user to correct. */
export function claimFor(requirement: string): string {
  const wording = requirement
    .trim()
    .replace(LEAD_IN, "")
    .replace(/[.;,]$/, "");
  const [opening, start] = OPENINGS.find(([pattern]) => pattern.test(wording)) ?? [/^/, "I have "];
  return `${start}${wording.replace(opening, "").replace(COMMON_FIRST_WORD, (word) => word.toLowerCase())}.`;
}
