import type { Position, Resume } from "./resume";

export type FactKind = "position" | "achievement" | "summary" | "skill" | "education" | "other" | "note";

/** One thing the user says is true: a resume line with its position, or a note they added. */
export type Fact = {
  id: string;
  kind: FactKind;
  text: string;
  /** The job that a `position` or an `achievement` belongs to. */
  position: Omit<Position, "achievements"> | null;
  /** The heading that an `other` line stands under. */
  section: string | null;
  /** Only on a note that is a story: the text of the fact that it tells of. */
  about?: string;
};

/** A fact in the user's own words. With `about`, it is a story: what happened behind the fact with that text. */
export type Note = { id: string; text: string; about?: string | null };

/** Everything a draft may claim, in the resume's order and with the notes last. */
export function listFacts(resume: Resume | null, notes: readonly Note[] = []): Fact[] {
  return [
    ...(resume ? resumeFacts(resume) : []),
    ...notes.map(
      ({ id, text, about }): Fact => ({
        id: `note-${id}`,
        kind: "note",
        text,
        position: null,
        section: null,
        ...(about && { about }),
      }),
    ),
  ];
}

function resumeFacts(resume: Resume): Fact[] {
  return [
    ...factsOf("summary", "summary", resume.summary),
    ...resume.positions.flatMap(({ achievements, ...position }, index) => [
      ...factsOf("position", `position-${index + 1}`, [describePosition(position)], { position }),
      ...factsOf("achievement", `achievement-${index + 1}`, achievements, {
        position: stintOf(position, resume.positions.slice(0, index)),
      }),
    ]),
    ...factsOf("skill", "skill", resume.skills),
    ...factsOf("education", "education", resume.education),
    ...resume.sections.flatMap(({ heading, lines }, index) =>
      factsOf("other", `section-${index + 1}`, lines, { section: heading }),
    ),
    ...factsOf("other", "unplaced", resume.unplaced),
  ];
}

/** Lines under several titles, stacked at one employer, are of the whole time there and of no one title. */
function stintOf(position: NonNullable<Fact["position"]>, above: readonly Position[]): Fact["position"] {
  const from =
    above.findLastIndex(({ employer, achievements }) => employer !== position.employer || achievements.length > 0) + 1;
  const stack = [...above.slice(from), position];
  if (stack.length === 1 || !position.employer) return position;
  const ends = stack.flatMap(({ end }) => end ?? []).sort();
  return { ...position, title: null, end: ends.at(-1) ?? null };
}

/** "Staff Nurse at St Mary's (2016-10 to present)". */
export function describePosition({ title, employer, start, end }: NonNullable<Fact["position"]>): string {
  const job = [title, employer].filter(Boolean).join(" at ");
  const dates = [start, end].filter(Boolean).join(" to ");
  return dates ? `${job} (${dates})`.trim() : job;
}

function factsOf(kind: FactKind, prefix: string, lines: readonly string[], place: Partial<Fact> = {}): Fact[] {
  return lines
    .filter((text) => text.trim())
    .map((text, index) => ({ id: `${prefix}-${index + 1}`, kind, text, position: null, section: null, ...place }));
}
