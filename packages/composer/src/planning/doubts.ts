import type { Brief, Doubt, Fact } from "@sincerely/core";
import { isPlace, titleScore } from "@sincerely/documents";
import { termsOf } from "@sincerely/english";
import { predict } from "../grammar/linear-model";
import { nameFeatures } from "../grammar/sense-features";
import names from "../grammar/weights/names.json";
import { RANK_TERMS } from "../saying/cues";

type Place = NonNullable<Fact["position"]>;

// The least chance that the model must give a name. Each rests on what else speaks for it.
const SURE_FROM = {
  title: 0.6,
  /** A title that the word lists know too, or the role, which its place in the post speaks for. */
  likelyTitle: 0.3,
  listedRole: 0.05,
  employer: 0.75,
  /** The other name in a heading whose title is sure, or the post's employer. */
  likelyEmployer: 0.2,
  /** People's names are of every kind, and this one stood at the top of the resume. */
  person: 0.03,
  /** Where nothing else says that it is a person. */
  onlyPerson: 0.5,
};

/** A section's number, a telephone number, or the end of one sentence and the start of the next. */
const NOT_IN_NAMES = /^\d+\.|\d{3}[ .-]\d{3}|(?:\p{L}{5}| \p{Lu}{2})\. /u;

const chanceOf = (label: "employer" | "title" | "person", name: string): number =>
  NOT_IN_NAMES.test(name) ? 0 : (predict(names, nameFeatures(name)).get(label) ?? 0);

const namesPerson = (name: string): boolean => chanceOf("person", name) >= SURE_FROM.onlyPerson;

const doubt = (field: Doubt["field"], value: string | null, isSure: (value: string) => boolean): Doubt[] =>
  value && !isSure(value) ? [{ field, value }] : [];

/** The names that the readers may have got wrong. A letter is none the worse for leaving out a right one. */
export function findDoubts({ facts, job, author }: Pick<Brief, "facts" | "job" | "author">): Doubt[] {
  const doubts = [
    ...doubt(
      "name",
      author.name,
      (name) => !isPlace(name.replace(/ (?=\p{Lu}{2,3}$)/u, ", ")) && chanceOf("person", name) >= SURE_FROM.person,
    ),
    ...doubt("role", job.role, (role) => wasTyped(role, job.text) || isRole(role, job.text)),
    ...doubt("company", job.company, (name) => wasTyped(name, job.text) || isCompany(name, job.text)),
    ...facts.flatMap(({ kind, position }) => (kind === "position" && position ? positionDoubts(position) : [])),
  ];
  return [...new Map(doubts.map((one) => [`${one.field} ${one.value}`, one])).values()];
}

/** A title without its department, shift or grade. */
export const coreOf = (title: string): string => title.split(/ \(|, | [-–|/] /, 1)[0] ?? "";

function positionDoubts({ title, employer }: Place): Doubt[] {
  const isListed = title !== null && titleScore(title) === 2 && !/ \p{Ll}+$/u.test(title);
  const isTitle = title !== null && chanceOf("title", coreOf(title)) >= SURE_FROM[isListed ? "likelyTitle" : "title"];
  const least = SURE_FROM[isTitle ? "likelyEmployer" : "employer"];
  return [
    ...doubt("title", title, () => isTitle),
    ...doubt("employer", employer, (name) => /\p{Lu}/u.test(name) && chanceOf("employer", name) >= least),
  ];
}

/** A name that the post lacks is the user's correction. */
const wasTyped = (name: string, post: string): boolean => !post.toLowerCase().includes(name.toLowerCase());

function isRole(role: string, post: string): boolean {
  const core = coreOf(role).replace(/^[^\p{L}\d]+/u, "");
  const isBareRank = !role.includes(" ") && termsOf(role).every((term) => RANK_TERMS.has(term));
  const isTitle = chanceOf("title", core) >= SURE_FROM[titleScore(core) === 2 ? "listedRole" : "likelyTitle"];
  return !isBareRank && isTitle && standsWhole(role, post);
}

/** A brand looks like anything else, but the post goes on using it, or says what it is or does. */
function isCompany(name: string, post: string): boolean {
  const after = post.split(name).slice(1);
  const isBrand =
    (!name.includes(" ") && after.length > 1) || after.some((text) => /^ (?:(?:is|are) an?|[a-z]{3,}s) /.test(text));
  return (
    !namesPerson(name) && (isBrand || chanceOf("employer", name) >= SURE_FROM.likelyEmployer) && standsWhole(name, post)
  );
}

/** False when the post has the name only as part of a longer one. */
function standsWhole(name: string, post: string): boolean {
  const pieces = post.split(name);
  return (
    pieces.length === 1 ||
    pieces.slice(1).some((after, at) => {
      const before = pieces[at]?.slice(-40) ?? "";
      const followsName = /(?<![.!?:] |^|\n)\b\p{Lu}\p{Ll}+ $/u.test(before);
      return !followsName && !/^(?:['’]s)? \p{Lu}\p{Ll}/u.test(after);
    })
  );
}
