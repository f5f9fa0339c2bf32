import { readField } from "./fields";
import { isForClient, isGoBetween } from "./go-betweens";
import { topicOf } from "./headings";
import type { Line } from "./lines";
import { isCapitalised, PROPER_NAME, toNormalCase } from "./names";
import { JOB_BOARD, SEPARATOR } from "./page-furniture";
import { oneOf } from "./patterns";
import { isDetail, type Title } from "./role";
import { DEPARTMENT, JOB_NOUN, ORGANISATION_WORD, PAY } from "./vocabulary";

const naming = (source: string) => new RegExp(source.replace("NAME", `(?<![\\p{L}\\d])(${PROPER_NAME})`), "gmu");
const OPENING = "(?<=^|[.!?] )";

/** Ways a post names its employer, and how far each can be trusted. */
const MENTIONS: readonly (readonly [RegExp, number])[] = [
  [naming("^(?:About|ABOUT|Why|Why [Jj]oin|Life at|Working at|Über|Over|Sobre|À propos de) (?:the )?NAME[:?]?$"), 5],
  [
    naming(
      "NAME(?:,[^,.]{3,90},| in \\p{Lu}[\\p{L} ]{2,25})? (?:is|are) (?:\\w+ly |now )?(?:hiring|looking|seeking|recruiting|searching|(?:accepting|inviting) applications|(?:an|proud to be an) [Ee]qual)",
    ),
    5,
  ],
  [
    naming(
      "NAME (?:seeks|needs|invites|is an? .{1,40} employer|does not discriminate|sucht|recherche|recrute|busca|zoekt)\\b",
    ),
    4,
  ],
  [
    naming(
      `(?:${OPENING}(?:At|Bei|Chez|En|Bij)|[Hh]ere at|[Ww]e at) NAME,? (?:we|our|you|I|are|wir|nous|\\p{L}+mos|\\p{L}+en w[ei])`,
    ),
    5,
  ],
  [
    naming(
      "(?:[Jj]oin|Welcome to|[Ww]e(?:'re| are)|[Ww]ir sind|Somos|Wij zijn|[Rr]ejoignez|[Cc]areers at|[Jj]obs at) (?:the team at |us at |the |die )?NAME(?=[,.!]|$| (?:as|and|in|today)\\b)",
    ),
    4,
  ],
  [
    naming(
      "\\b(?:team|us|role|position|opening|job|hiring|work|working|manager|recruiter|crew|staff|needed|wanted) (?:here )?at (?:the )?NAME",
    ),
    4,
  ],
  [
    naming(
      `${OPENING}(?:Die |Der )?NAME(?:,[^,.]{3,90},)? (?:is (?:an?|the|one)|ist eine?|est une?|es una?|is een|has (?:been|\\p{Ll}+ed)|was founded)\\b`,
    ),
    3,
  ],
  // A brand in lower case is known by having a line to itself as well.
  [/^(\p{Ll}[\p{L}\d.]{2,25})$(?=[\s\S]{0,600}^\1 is (?:an?|the) )/gmu, 4],
  [naming("^(?:Facility|Hospital|Practice|Property|Entity): NAME$"), 3],
  [naming("^NAME (?:logo|[Cc]areers)$"), 4],
  [
    naming(
      "\\b((?:City|County|Town|Borough|University|State) of \\p{Lu}\\p{Ll}+(?: (?!Department|Personnel)\\p{Lu}\\p{Ll}+)?)",
    ),
    4,
  ],
  [naming("(?:©|[Cc]opyright) (?:© )?(?:\\d{4} )?NAME"), 2],
  [naming(`${OPENING}NAME (?:\\p{Ll}{2,}s|has|ist|est)\\b`), 1],
  [naming("\\b(?:at|with|for|bei|chez|bij) (?:the )?NAME"), 1],
];
const WEIGHTS = {
  belowTitle: 3,
  aboveTitle: 3,
  beforeDetails: 1,
  organisationWord: 2,
  eachRepeat: 0.25,
  maxRepeats: 8,
};
// One weak sign is not enough: the wrong company on a letter is worse than a question.
const MIN_SCORE = 4;
const MAX_NAME_LENGTH = 70;

const NAMED_CLIENT = naming(
  "(?:(?:[Oo]ur|[Mm]y|[Nn]otre|[Nn]uestro) cliente?,?|opdrachtgever|on behalf of|(?:partnered|partnering|working(?: exclusively)?) with) NAME",
);
const NO_NAME = oneOf(
  "(?:we|you|our|your|this|that|it|there|they|he|she|i|an?|all|if|as|in|what|who|us|my|no|please|wir|nous|wij|sie|hi|hello|dear)(?:[ '].*)?|confidential.*|(?:private|undisclosed) .*|n/a",
  "(?:the )?(?:company|role|job|team|position|client|city|school|trust|employer|candidates?|applicants?|applications?|experience|salary|pay|training|work|department|office|equal.*|english|knowledge|ability|\\p{L}+day)",
);

/** The employer. Null when the post does not name it, and never the agency or the board that carries the post. */
export function findCompany(lines: readonly Line[], footer: readonly string[], title: Title | null): string | null {
  const text = [...lines.map((line) => line.text), ...footer].join("\n");
  const isEmployer = (name: string) => couldBeCompany(name, title?.role) && !isGoBetween(name, text);
  const labelled = lines
    .map((line) => readField(line.text))
    .find((field) => field?.label === "company")
    ?.value.split(SEPARATOR)[0];
  const clients = [...text.matchAll(NAMED_CLIENT)].map(([, name = ""]) => name);
  if (isForClient(text)) return [/^client: (.+)/im.exec(text)?.[1] ?? "", ...clients].find(isEmployer) ?? null;
  if (labelled && isEmployer(labelled)) return present(labelled);

  const candidates = new Map<string, { name: string; score: number }>();
  const credit = (found: string, weight: number) => {
    const name = found.replace(/'s$|(?<! (?:Co|Inc|Ltd|Corp))\.$|,$/, "");
    if (!isEmployer(name)) return;
    const key = keyOf(name);
    const known = candidates.get(key) ?? { name, score: ORGANISATION_WORD.test(name) ? WEIGHTS.organisationWord : 0 };
    candidates.set(key, { name: /\p{Ll}/u.test(known.name) ? known.name : name, score: known.score + weight });
  };
  for (const [name, weight] of besideTitle(lines, title)) credit(name, weight);
  for (const [pattern, weight] of MENTIONS) {
    for (const name of new Set([...text.matchAll(pattern)].map(([, found = ""]) => found))) credit(name, weight);
  }
  return pickBest([...candidates.values()], text);
}

const keyOf = (name: string) => name.toLowerCase().replace(/^the |,? (?:inc|llc|ltd|limited|plc|gmbh|b\.?v)\.?$/g, "");
const present = (name: string) => (name.includes(" ") ? toNormalCase(name) : name);

export function couldBeCompany(name: string, role = ""): boolean {
  if (name.length < 2 || name.length > MAX_NAME_LENGTH || !/^\d{0,3}\p{L}/u.test(name) || /[:!?@]/.test(name))
    return false;
  if (NO_NAME.test(name) || JOB_BOARD.test(name) || DEPARTMENT.test(name) || topicOf(name)) return false;
  if (role && (keyOf(name).includes(role.toLowerCase()) || role.toLowerCase().includes(keyOf(name)))) return false;
  const lastWord = name.split(" ").at(-1) ?? "";
  return ORGANISATION_WORD.test(lastWord) || !(isDetail(name) || JOB_NOUN.test(lastWord));
}

/** Boards print the employer on the title's line, or just below or above it. */
function besideTitle(lines: readonly Line[], title: Title | null): [string, number][] {
  if (!title || (lines[title.index]?.text.length ?? 0) > 2 * MAX_NAME_LENGTH) return [];
  const partsOf = (offset: number) => {
    const line = lines[title.index + offset];
    return line && !line.bullet
      ? line.text.replace(/^(?:at|bei|chez|bij) |^posted .{0,30}\bby | \d\.\d\W{0,3}$/gi, "").split(SEPARATOR)
      : [];
  };
  // No list has every town, but one word between a name and the pay is nothing else.
  const hasTown = /^\p{Lu}\p{Ll}+$/u.test(partsOf(2).join(" ")) && partsOf(3).some((part) => PAY.test(part));
  const isPlaced = hasTown || [...partsOf(1).slice(1), ...partsOf(2)].some(isLocation);
  const rows: [string[], number][] = [
    [title.beside, WEIGHTS.belowTitle + WEIGHTS.beforeDetails],
    [partsOf(1), WEIGHTS.belowTitle + (isPlaced ? WEIGHTS.beforeDetails : 0)],
    [partsOf(-1), WEIGHTS.aboveTitle + (isLocation(partsOf(1)[0] ?? "") ? WEIGHTS.beforeDetails : 0)],
    [partsOf(-2), 1],
    [partsOf(2), 1],
  ];
  return rows.flatMap(([[part = ""], weight]): [string, number][] => {
    const name = part.replace(/ \([^()]*\)$|, (?!Inc|LLC|Ltd|LLP).*$/, "");
    const isTown = name !== part && !ORGANISATION_WORD.test(name) && isDetail(part);
    return isCapitalised(name) && !isTown ? [[name, weight]] : [];
  });
}

const isLocation = (text: string) =>
  (isDetail(text) && !/[$£€]|time\b|permanent|contract/i.test(text.split(",")[0] ?? "")) ||
  /^(?:location:|via )/i.test(text);

function pickBest(candidates: { name: string; score: number }[], text: string): string | null {
  const finalists = candidates.sort((a, b) => b.score - a.score).slice(0, WEIGHTS.maxRepeats);
  const scored = finalists.map(({ name, score }) => {
    const repeats = text.split(name).length - 1;
    const asPlace = text.includes(` in ${name}`) && !ORGANISATION_WORD.test(name) ? WEIGHTS.belowTitle : 0;
    // "Ardley" in the body backs "Ardley Steel" in the header.
    const shortForms = finalists
      .filter((other) => name.startsWith(`${other.name} `))
      .reduce((sum, other) => sum + other.score, 0);
    const backing = score >= WEIGHTS.aboveTitle ? shortForms : 0;
    return { name, score: score + backing - asPlace + Math.min(repeats - 1, WEIGHTS.maxRepeats) * WEIGHTS.eachRepeat };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= MIN_SCORE ? present(best.name) : null;
}
