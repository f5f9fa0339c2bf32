import type { Brief, Doubt } from "@sincerely/core";
import { liken } from "@sincerely/documents";

const LOOKS = { role: "title", title: "title", company: "employer", employer: "employer", name: "person" } as const;
// Low, since these words stood where such a name stands. It still catches a date, a town or a title as the employer.
const LEAST_LIKENESS = 0.1;

/** The reader's own marks. A name that was stored without any is judged by how it looks. */
function doubt(field: Doubt["field"], value: string | null, marked: readonly string[] | undefined): Doubt[] {
  if (!value) return [];
  const isDoubtful = marked ? marked.includes(field) : liken(coreOf(value)).of(LOOKS[field]) < LEAST_LIKENESS;
  return isDoubtful ? [{ field, value }] : [];
}

/** The names that the readers may have got wrong. A letter is none the worse for leaving out a right one. */
export function findDoubts({ facts, job, author }: Pick<Brief, "facts" | "job" | "author">): Doubt[] {
  // A name that the post lacks is the user's correction.
  const asRead = (name: string | null) => (name && job.text.toLowerCase().includes(name.toLowerCase()) ? name : null);
  const doubts = [
    ...doubt("name", author.name, author.doubtful),
    ...doubt("role", asRead(job.role), job.doubtful),
    ...doubt("company", asRead(job.company), job.doubtful),
    ...facts.flatMap(({ kind, position }) =>
      kind === "position" && position
        ? [
            ...doubt("title", position.title, position.doubtful),
            ...doubt("employer", position.employer, position.doubtful),
          ]
        : [],
    ),
  ];
  return [...new Map(doubts.map((one) => [`${one.field} ${one.value}`, one])).values()];
}

/** A title without its department, shift or grade. */
export const coreOf = (title: string): string => title.split(/ \(|, | [-–|/] /, 1)[0] ?? "";
