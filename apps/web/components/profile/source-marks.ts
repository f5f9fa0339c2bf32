import { overlaps, POSITION_NAMES, type Range } from "@sincerely/core";
import { occurrences } from "@sincerely/english";
import type { ResumeForm } from "./resume-form";

/** `position` is the key of the one that the name belongs to. The person's own name has none. */
export type SourceMark = Range & { doubtful: boolean; position?: number };

// Enough to know a line by, and seldom so many that it has wrapped with a hyphen.
const OPENING_WORDS = 5;

/** Where the form's names stand in the original text, in its order. A name that the user typed may stand nowhere. */
export function markSource(source: string, form: ResumeForm): SourceMark[] {
  const marks: SourceMark[] = [];
  const free = (words: string) =>
    occurrences(source, words).filter((place) => !marks.some((mark) => overlaps(mark, place)));

  const [name] = free(form.name);
  if (name) marks.push({ ...name, doubtful: Boolean(form.doubtful?.length) });

  let reached = 0;
  for (const position of form.positions) {
    const ahead = (places: Range[]) => places.find(({ start }) => start >= reached) ?? places[0];
    const opening = position.achievements[0]?.text.split(" ", OPENING_WORDS).join(" ") ?? "";
    const firstLine = ahead(occurrences(source, opening));
    for (const field of POSITION_NAMES) {
      // A title may be in the summary too. The heading's is the last before the position's lines.
      const places = free(position[field]);
      const place = firstLine ? places.findLast(({ end }) => end <= firstLine.start) : ahead(places);
      if (place)
        marks.push({ ...place, doubtful: position.doubtful?.includes(field) ?? false, position: position.key });
    }
    reached = firstLine?.end ?? marks.at(-1)?.end ?? reached;
  }
  return marks.sort((a, b) => a.start - b.start);
}
