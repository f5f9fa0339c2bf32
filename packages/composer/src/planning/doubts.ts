import { type Brief, type Doubt, type Fact, titleScore } from "@sincerely/documents";
import { predict } from "../grammar/linear-model";
import { nameFeatures } from "../grammar/sense-features";
import names from "../grammar/weights/names.json";

type Place = NonNullable<Fact["position"]>;

const SURE = 0.6;
// Beside a sure title, the other name in a heading is the employer unless it is plainly something else.
const LIKELY = 0.3;
// The readers have more to go on for these than the name alone, so only a plain misfit is doubted.
const POSSIBLE = 0.12;

const chanceOf = (label: "employer" | "title" | "person", name: string): number =>
  predict(names, nameFeatures(name)).get(label) ?? 0;

const doubt = (field: Doubt["field"], value: string | null, isSure: (value: string) => boolean): Doubt[] =>
  value && !isSure(value) ? [{ field, value }] : [];

/** The names that the readers may have got wrong. A letter is none the worse for leaving out a right one. */
export function findDoubts({ facts, job, author }: Pick<Brief, "facts" | "job" | "author">): Doubt[] {
  const doubts = [
    ...doubt("name", author.name, (name) => chanceOf("person", name) >= POSSIBLE / 4),
    ...doubt("role", job.role, (role) => chanceOf("title", coreOf(role)) >= POSSIBLE && standsWhole(role, job.text)),
    ...doubt("company", job.company, (name) => chanceOf("employer", name) >= POSSIBLE && standsWhole(name, job.text)),
    ...facts.flatMap(({ kind, position }) => (kind === "position" && position ? positionDoubts(position) : [])),
  ];
  return [...new Map(doubts.map((one) => [`${one.field} ${one.value}`, one])).values()];
}

/** A title without its department, shift or grade. */
export const coreOf = (title: string): string => title.split(/ \(|, | [-–|/] /, 1)[0] ?? "";

function positionDoubts({ title, employer }: Place): Doubt[] {
  const isTitle =
    title !== null &&
    chanceOf("title", coreOf(title)) >= (titleScore(title) === 2 && !/ \p{Ll}+$/u.test(title) ? LIKELY : SURE);
  return [
    ...doubt("title", title, () => isTitle),
    ...doubt("employer", employer, (name) => chanceOf("employer", name) >= (isTitle ? LIKELY : SURE)),
  ];
}

/** False when the post has the name only as part of a longer one. One that it lacks was typed by the user. */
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
