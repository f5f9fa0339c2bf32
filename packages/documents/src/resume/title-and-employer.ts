import type { Name } from "./entry-line";
import { lowerWords, namesEmployer, titleScore } from "./phrases";
import { DEPARTMENT_WORDS } from "./words/roles";

export type Roles = {
  title: string | null;
  employer: string | null;
  /** Names beyond those two: a team, a site, a town. */
  others: string[];
  /** Which came first, where the words themselves tell. */
  order: "title-first" | "employer-first" | null;
};

type Candidate = { text: string; score: number };

// Wording such as "at" or "Employer:" outweighs any word in the name.
const STATED = 10;

const isDepartment = (piece: string) => lowerWords(piece).every((word) => DEPARTMENT_WORDS.has(word));
const scoreOf = (text: string) => titleScore(text) - (namesEmployer(text) ? 1 : 0);

/** Decides which name is the title and which the employer. `habit` settles it where the words do not. */
export function assignRoles(names: readonly Name[], habit: Roles["order"]): Roles {
  const candidates = listCandidates(names);
  const [first, second] = candidates;
  if (!first) return { title: null, employer: null, others: [], order: null };
  if (!second) {
    const isTitle = first.score > 0;
    return { title: isTitle ? first.text : null, employer: isTitle ? null : first.text, others: [], order: null };
  }
  const best = candidates.reduce((best, next) => (next.score > best.score ? next : best));
  const tied = best === first && first.score === second.score;
  const title = tied && habit === "employer-first" ? second : best;
  const rest = candidates.filter((candidate) => candidate !== title);
  const employer = rest.find(({ score }) => score < 0) ?? rest.find(({ score }) => score === 0) ?? rest[0];
  return {
    title: title.text,
    employer: employer?.text ?? null,
    others: rest.filter((candidate) => candidate !== employer).map(({ text }) => text),
    order: tied ? null : title === first ? "title-first" : "employer-first",
  };
}

function listCandidates(names: readonly Name[]): Candidate[] {
  return names.flatMap(({ pieces, role }) => {
    if (role) return [{ text: pieces.join(", "), score: role === "title" ? STATED : -STATED }];
    return groupPieces(pieces, names.length > 1).map((text) => ({ text, score: scoreOf(text) }));
  });
}

/** A comma parts a title from its employer, but not "Director, Marketing" or "Baker, Hall & Young". */
function groupPieces(pieces: readonly string[], hasOtherNames: boolean): string[] {
  const hasTitle = pieces.some((piece) => titleScore(piece) > 0);
  if (hasOtherNames && hasTitle && !pieces.some((piece) => namesEmployer(piece) && !isDepartment(piece)))
    return [pieces.join(", ")];
  const groups: string[] = [];
  for (const piece of pieces) {
    const before = groups.at(-1);
    const extendsTitle = before && titleScore(before) > 0 && isDepartment(piece);
    const extendsFirm =
      before &&
      !before.includes(" ") &&
      / (?:&|and) /.test(piece) &&
      titleScore(piece) === 0 &&
      (hasOtherNames || groups.length > 1);
    const namesParent = before && scoreOf(before) === 0 && hasOtherNames && !hasTitle && namesEmployer(piece);
    groups.push(extendsTitle || extendsFirm || namesParent ? `${groups.pop()}, ${piece}` : piece);
  }
  return groups;
}
