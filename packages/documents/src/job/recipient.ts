import { splitSentences } from "@sincerely/prose";
import { readField } from "./fields";
import type { Line } from "./lines";
import { anyOf } from "./patterns";
import { DEPARTMENT, isPlace, JOB_NOUN, ORGANISATION_WORD } from "./vocabulary";

const HONORIFIC =
  "(?:(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef|Frau|Herrn?|Mme|Madame|Monsieur|M|Sra?|Dhr|Mevr)\\.? ){0,2}";
const PART = "\\p{Lu}(?:'\\p{Lu})?\\p{Ll}[\\p{L}'-]{0,25}";
const PERSON = `${HONORIFIC}(${PART}(?: \\p{Lu}\\.)?(?: (?:(?:van|von|de|der|den|del|la|da|di|al|el|ap|ben|bin|binti|dos|du|le|ten|ter) ){0,2}${PART}){1,2})`;
const ROLE_FIRST = "(?:(?:the|our) [\\p{L} ]{3,35}?,? )?";
const naming = (source: string) => new RegExp(source.replace("PERSON", PERSON), "gu");

/** From the plainest instruction to the faintest. */
const INSTRUCTIONS = [
  naming(
    `(?:\\b[Aa]ddress(?:ed)?\\b[^.]{0,50}? to|[Aa]ttention(?: of)?|ATTN|[Aa]ttn|FAO|z\\. ?Hd\\.|l'attention de|atención de|t\\.a\\.v\\.)[:.]? ${ROLE_FIRST}PERSON`,
  ),
  naming(
    `\\b(?:[Ss]end|sent|[Ee]-?mail(?:ed)?|[Ss]ubmit(?:ted)?|[Ff]orward|[Ww]rite|[Dd]rop a (?:note|line)|[Aa]pply|[Aa]pplications?|CVs?|[Rr]esumes?|Bewerbung\\p{L}*|candidature|sollicitatie|[Ss]tuur|[Ee]nvoyez|[Ee]nvía)\\b(?:[^.]|\\.\\w){0,90}? (?:to|an|à|a|naar|aan):? ${ROLE_FIRST}PERSON`,
  ),
  naming("[Hh]iring [Mm]anager(?: for this \\w+)?(?: is| will be|,|:)? PERSON"),
  naming("PERSON(?:,[^,.]{1,50},)?(?: who)?(?: is|,| \\()(?: ?the| your)? ?[Hh]iring [Mm]anager"),
  naming("PERSON(?=[^.]{0,90}\\b(?:[Aa]ddress|[Ss]end|[Ww]rite)\\b[^.]{0,40} to (?:her|him)\\b)"),
  naming("Ansprechpartner(?:in)?(?: ist)?:? PERSON"),
];
const CONTACT = naming(
  `\\b(?:[Cc]ontact|[Ee]-?mail|[Cc]all|[Tt]ext|[Mm]essage|ask for|reach out to) ${ROLE_FIRST}PERSON`,
);
const APPLYING = anyOf("apply|applications?|cv|r[eé]sum[eé]|cover letter|interested");
const OTHER_PURPOSE = anyOf("accommodations?|adjustments?|disability|informal|privacy|questions|enquiries|inquiries");
const NOT_A_PERSON = anyOf(
  "human|resources|hiring|recruit\\w+|team|office|department|committee|street|road|avenue|portal|careers?|apply|online|us|the|our|personnel|main|front|qualifications|questionnaire|form|application|services|building|hall",
);

const isPerson = (name: string) =>
  !NOT_A_PERSON.test(name) &&
  !ORGANISATION_WORD.test(name) &&
  !DEPARTMENT.test(name) &&
  !isPlace(name) &&
  !/(?:manager|director|officer|coordinator|supervisor)$/i.test(name) &&
  !name.split(" ").every((word) => JOB_NOUN.test(word));

/** The person that the post says to write to. A future boss or a contact for questions is not one. */
export function findRecipient(lines: readonly Line[], company: string | null): string | null {
  const firstIn = (texts: string[], pattern: RegExp) =>
    texts
      .flatMap((text) => [...text.matchAll(pattern)].map(([, name = ""]) => name.replace(/'s$/, "")))
      .find((name) => isPerson(name) && !company?.includes(name));
  // An address often starts on the line after "send it to:".
  const texts = lines.map(({ text }, index) =>
    /(?:to|an|à):$/.test(text) ? `${text} ${lines[index + 1]?.text ?? ""}` : text,
  );
  const labelled = lines
    .map(({ text }) => readField(text))
    .flatMap((field) => (field?.label === "recipient" ? field.value : []));
  const invitations = texts
    .filter((text) => APPLYING.test(text))
    .flatMap((text) => splitSentences(text.replace(/\binterested\?/gi, "interested,")).map((sentence) => sentence.text))
    .filter((sentence) => APPLYING.test(sentence) && !OTHER_PURPOSE.test(sentence));
  const found = [
    ...INSTRUCTIONS.map((pattern) => firstIn(texts, pattern)),
    firstIn(labelled, naming(`^${ROLE_FIRST}PERSON`)),
    firstIn(invitations, CONTACT),
  ];
  return found.find(Boolean) ?? null;
}
