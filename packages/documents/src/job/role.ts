import { readField } from "./fields";
import { topicOf } from "./headings";
import type { Line } from "./lines";
import { isCapitalised, PROPER_NAME, toNormalCase } from "./names";
import { SEPARATOR } from "./page-furniture";
import { anyOf } from "./patterns";
import { DEPARTMENT, GENDER_MARK, isPlace, JOB_NOUN, ORGANISATION_WORD, PAY, WORK_TERMS } from "./vocabulary";

/** A job title, the line it stands on, and what else that line says. */
export type Title = { role: string; index: number; beside: string[] };

const MAX_TITLE_LENGTH = 140;
const MAX_TITLE_WORDS = 10;
// More titles than a page of search results holds are not weighed against each other.
const MAX_CANDIDATES = 60;
const WEIGHTS = { jobNoun: 4, repeated: 3, emphasised: 1, details: 1, organisation: -3, paneTitle: 5 };

// A trade that no list has is still named for what its people do.
const DOER_ENDING = /\p{L}{3}(?:[eo]r|ant|man)$/u;
const ANNOUNCEMENT =
  /^(?:(?:subject|re|fwd?): ?|\[hiring\] ?|(?:(?:we(?:'re| are)|now) hiring|hiring|help wanted|wanted|urgent|(?:job|new|career|exciting) (?:opening|opportunity|posting|role|advert)|opportunity|vacancy|vacature)(?: ?[:!–—-]+| for)? (?:an? )?|job application for ){1,3}/i;
const SENTENCE_WORD = anyOf(
  "we|you|your|our|i|is|are|will|has|have|this|join|hi|hello|dear|thanks|regards|posted|reports?(?= to)|jobs|must|please|wir|nous|zoeken|buscamos",
);
const HIRING =
  "(?:(?:hiring|recruiting|looking|searching)(?: for| to (?:hire|appoint|recruit|add))?|seek(?:s|ing)?|needs?|(?:opening|vacancy|opportunity|applications|role) (?:\\w+ )?for|(?:appoint|recruit|hire)|(?:join|joining) [^.,]{1,50} as|(?:position|post|role) of|(?<=^)as)";
const IN_PROSE = new RegExp(
  `\\b${HIRING}(?: (?:an?|our (?:next|new|first)|our|the|two|three|\\(?\\d+\\)?))? ([^.,;:!?()]{3,100})`,
  "gi",
);
const IN_FOREIGN_PROSE =
  /\b(?:suchen(?: wir)?|sucht|recherch(?:e|ons)|recrut(?:e|ons)|busca(?:mos)?|zoeken(?: wij| we)?|zoekt|op zoek naar)\b[^.]{0,50}? (?:eine?n?|un(?:\(e\)|e|a|\/a)?|een) ([^.,;:!?]{3,100})/giu;
const WANTED = /^([^.,;:!?]{3,50}) (?:wanted|needed|required|gesucht|gezocht)\b/gi;
const TITLE_END =
  / (?:to|who|that|with|for|at|in|on|based|from|as|starting|position|role|you|asap|and we|here|this|für|pour|para|voor|die|[-–—])(?: |$)/i;
const PRAISE =
  /^(?:(?:an?|experienced|enthusiastic|motivated|talented|skilled|reliable|friendly|passionate|dedicated|qualified|dynamic|energetic|highly|self-motivated|detail-oriented|hard-?working|organi[sz]ed|exceptional|outstanding|caring|new|great|good|another|second|(?:full|part)[- ]time|permanent|temporary|and|ervaren|enthousiaste|erfahrenen?|engagierten?),? )+/i;

/** The title on a line such as "Welder - Ardley Steel - Leeds", if the line could be one. */
export function readTitle(line: string): Omit<Title, "index"> | null {
  if (line.length > MAX_TITLE_LENGTH || topicOf(line)) return null;
  const text = line
    .replace(ANNOUNCEMENT, "")
    .replace(/ - job post$|!+$| (?:job ?id|req(?:uisition)?(?: id)?|ref)\b[ :#.]{1,3}[\w-]*\d[\w-]*$/i, "");
  const parts = text.split(new RegExp(`${SEPARATOR.source}| (?:at|@|bei|chez|bij) `));
  const at = Math.max(
    0,
    parts.findIndex((part) => JOB_NOUN.test(part) && !ORGANISATION_WORD.test(part.split(" ").at(-1) ?? "")),
  );
  const first = parts[at] ?? "";
  const next = parts[at + 1] ?? "";
  // "Nurse - Intensive Care" is one title; "Nurse - Ardley Hospital" and "Nurse - Leeds" are not.
  const isSpecialty =
    parts.length === at + 2 &&
    /^ [-–—] /.test(text.slice(text.indexOf(first) + first.length)) &&
    !isDetail(next) &&
    !ORGANISATION_WORD.test(next);
  const role = tidy(isSpecialty ? text.slice(text.indexOf(first)) : first);
  const isSentence =
    SENTENCE_WORD.test(role.replace(/ I\b/, "")) || /[.:?]$|: |[@$£€]|[.!] \p{Lu}\p{Ll}+ \p{Ll}/u.test(role);
  if (isSentence || !/^[\p{L}\d.].*\p{L}/u.test(role) || role.split(" ").length > MAX_TITLE_WORDS) return null;
  return { role, beside: parts.filter((_, index) => index !== at && !(isSpecialty && index === at + 1)) };
}

export const isDetail = (text: string): boolean => WORK_TERMS.test(text) || PAY.test(text) || isPlace(text);

function tidy(title: string): string {
  const role = title
    .replace(GENDER_MARK, "")
    .replace(/\(([^()]*)\)/g, (aside, inner: string) => (isDetail(inner) || /\d{3}|^$/.test(inner) ? "" : aside))
    .replace(/ (?:wanted|needed|required|gesucht|gezocht)\b.*$/i, "")
    .replace(/, ([^,]+(?:, [A-Z]{2})?)$/, (tail, inner: string) => (isDetail(inner) ? "" : tail))
    .replace(/^(?:full|part)[- ]time /i, "")
    .replace(/ {2,}/g, " ")
    .replace(/(?:[\p{Extended_Pictographic} ,–-]|\uFE0F){1,9}$/u, "");
  return toNormalCase(role.trim());
}

/** The post's title: a labelled one, the likeliest line above the body, or the one that a sentence announces. */
export function findTitle(lines: readonly Line[], bodyStart: number): Title | null {
  for (const [index, { text }] of lines.entries()) {
    const field = readField(text);
    const title = field?.label === "role" ? readTitle(field.value) : null;
    if (title && !WORK_TERMS.test(title.role) && (index < bodyStart || JOB_NOUN.test(title.role)))
      return { ...title, index };
  }
  const whole = lines.map(({ text }) => text.toLowerCase()).join("\n");
  const ranked = lines
    .slice(0, bodyStart)
    .flatMap((line, index) => {
      const title = line.bullet ? null : readTitle(line.text);
      return title && !isDetail(title.role.replace(WORK_TERMS, (term) => (JOB_NOUN.test(title.role) ? "" : term)))
        ? [{ ...title, index }]
        : [];
    })
    .slice(-MAX_CANDIDATES)
    .map((title) => ({ title, named: isNamedJob(title, lines), score: weigh(title, lines, whole) }));
  // Among equals the last wins, since a list of search results comes before the post that is open.
  const best = ranked
    .filter(({ named }) => named)
    .reverse()
    .sort((a, b) => b.score - a.score)[0];
  const plain = ranked.filter(({ title }) => isPlainTitle(title, whole));
  const likeliest = plain.find(({ title }) => DOER_ENDING.test(title.role)) ?? plain[0];
  return (best && withoutEmployer(best.title, whole)) ?? findInProse(lines) ?? likeliest?.title ?? null;
}

/** What follows a dash is the employer, and no specialty, if the post goes on to speak of it as one. */
function withoutEmployer(title: Title, whole: string): Title {
  const [role = "", tail] = title.role.split(/ [-–—] /);
  if (!tail || !JOB_NOUN.test(role)) return title;
  const name = tail.toLowerCase();
  const opensSentence = whole.split(`\n${name} `).some((after, index) => index > 0 && /^\p{L}+s /u.test(after));
  const isEmployer = opensSentence || whole.includes(`\nabout ${name}`) || whole.includes(`at ${name}, we`);
  return isEmployer ? { ...title, role, beside: [tail, ...title.beside] } : title;
}

const isNamedJob = ({ role, index }: Title, lines: readonly Line[]) =>
  GENDER_MARK.test(lines[index]?.text ?? "") ||
  (JOB_NOUN.test(role) && !/ for \(?\d/i.test(role) && (isCapitalised(role) || role.split(" ").length <= 5));

/** Without a known noun, a line is a title only if it is nothing else. */
const isPlainTitle = ({ role }: Title, whole: string) =>
  isCapitalised(role) &&
  !ORGANISATION_WORD.test(role) &&
  !DEPARTMENT.test(role) &&
  whole.includes("\n") &&
  !["about #", "at #", "# is "].some((use) => whole.includes(use.replace("#", () => role.toLowerCase())));

function weigh({ role, index }: Title, lines: readonly Line[], whole: string): number {
  const name = role.toLowerCase();
  const signs: Record<keyof typeof WEIGHTS, boolean> = {
    jobNoun: JOB_NOUN.test(role),
    repeated: whole.indexOf(name) !== whole.lastIndexOf(name),
    emphasised: lines[index]?.emphasised ?? false,
    details: lines.slice(index + 1, index + 4).some(({ text }) => text.length < MAX_TITLE_LENGTH && isDetail(text)),
    organisation:
      ORGANISATION_WORD.test(role.split(" ").at(-1) ?? "") ||
      [`about ${name}`, `at ${name}`, `\n${name} is `].some((use) => whole.includes(use)),
    paneTitle: / - job post$/i.test(lines[index]?.text ?? ""),
  };
  return (Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]).reduce(
    (sum, sign) => sum + (signs[sign] ? WEIGHTS[sign] : 0),
    0,
  );
}

function findInProse(lines: readonly Line[]): Title | null {
  const name = new RegExp(`^${PROPER_NAME}`, "u");
  for (const [index, { text }] of lines.entries()) {
    for (const pattern of [WANTED, IN_PROSE, IN_FOREIGN_PROSE]) {
      for (const [, found = ""] of text.matchAll(pattern)) {
        const phrase = found.replace(PRAISE, "").split(TITLE_END)[0] ?? "";
        // Capitals run on in "VOCATIONAL WORKER Is", the plural of a grade.
        const role = tidy(
          (pattern === IN_PROSE && JOB_NOUN.test(name.exec(phrase)?.[0] ?? "")
            ? (name.exec(phrase)?.[0] ?? "")
            : phrase
          ).replace(/\b(I{1,3})s$/, "$1"),
        );
        const isJob = JOB_NOUN.test(role) || (pattern === IN_FOREIGN_PROSE && !/^perso+n/i.test(role));
        if (
          isJob &&
          role.split(" ").length <= MAX_TITLE_WORDS / 2 + 1 &&
          !SENTENCE_WORD.test(role.replace(/ I$/, ""))
        ) {
          return { role: /\p{Lu}/u.test(role) ? role : toNormalCase(role.toUpperCase()), index, beside: [] };
        }
      }
    }
  }
  return null;
}
