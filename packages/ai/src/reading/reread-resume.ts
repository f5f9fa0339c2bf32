import { POSITION_NAMES, type Position, type Range, type Resume } from "@sincerely/core";
import { occurrences } from "@sincerely/english";
import type { Model } from "@sincerely/models";
import { z } from "zod";
import { askAboutSource, quotedFrom } from "./ask-about-source";

const MAX_POSITIONS = 12;
// A heading of three lines. Words from further off belong to another position.
const HEADING_CHARACTERS = 150;

const NAME_TASK = "The source is a resume, and the reading may be wrong. name: the name of the person whose it is.";
const MEND_TASK = `positions: for each one in the reading, its number, the right job title and the right employer, and null for dates.`;
const FIND_TASK = `positions: each job that the person has held, numbered from 1, with its title, employer and dates.`;

const words = z.string().nullable();
const positionSchema = z.object({ number: z.number(), title: words, employer: words, dates: words });
const schema = z.object({ name: words, positions: z.array(positionSchema) });
type Answer = z.infer<typeof positionSchema>;

/** The resume with what a model makes of its doubtful and missing parts. What the reader was sure of never changes. */
export async function rereadResume(model: Model, resume: Resume, source: string): Promise<Resume> {
  const wantsName = !resume.name || Boolean(resume.doubtful?.length);
  const wantsPositions = resume.positions.length === 0;
  const doubted = resume.positions
    .flatMap(({ title, employer, start, doubtful }, index) =>
      doubtful?.length ? [{ number: index + 1, title, employer, start }] : [],
    )
    .slice(0, MAX_POSITIONS);
  if (!wantsName && !wantsPositions && doubted.length === 0) return resume;

  const reply = await askAboutSource(model, {
    task: `${NAME_TASK}\n${wantsPositions ? FIND_TASK : MEND_TASK}`,
    schema,
    source: withoutContact(source, resume),
    reading: { name: resume.name, positions: doubted },
    maxOutputTokens: 1_000,
  });
  if (!reply) return resume;

  const name = wantsName && quotedFrom(source, reply.name);
  const answerFor = (index: number) => reply.positions.find(({ number }) => number === index + 1);
  return {
    ...resume,
    ...(name && { name, doubtful: [] }),
    positions: wantsPositions
      ? reply.positions.slice(0, MAX_POSITIONS).flatMap((answer) => found(answer, source))
      : resume.positions.map((position, index) => mended(position, answerFor(index), source)),
  };
}

const withoutContact = (source: string, { email, phone, location, links }: Resume): string =>
  [email, phone, ...links]
    .reduce<string>((text, detail) => (detail ? text.replaceAll(detail, "") : text), source)
    // Further down, it is where a job was.
    .replace(location ?? "", "");

/** A test for the places that share a heading with one of these words. */
function beside(source: string, anchors: readonly (string | null | undefined)[]): (place: Range) => boolean {
  const places = anchors.flatMap((anchor) => occurrences(source, anchor ?? ""));
  return ({ start, end }) =>
    places.some((other) => Math.max(other.start - end, start - other.end) <= HEADING_CHARACTERS);
}

function mended(position: Position, answer: Answer | undefined, source: string): Position {
  const { title, employer, achievements, doubtful } = position;
  if (!answer || !doubtful) return position;
  const fits = beside(source, [title, employer, title || employer ? null : achievements[0]]);
  const settled = { ...position, doubtful };
  for (const field of doubtful) {
    const value = quotedFrom(source, answer[field], fits);
    if (value) Object.assign(settled, { [field]: value, doubtful: settled.doubtful.filter((one) => one !== field) });
  }
  // Half a swap would lose a name.
  return settled.title === settled.employer ? position : settled;
}

/** Its lines stay where the reader put them. Nothing but the model says that it is a job, so it is marked. */
function found(answer: Answer, source: string): Position[] {
  const title = quotedFrom(source, answer.title, beside(source, [answer.employer]));
  const fits = beside(source, [title]);
  const employer = quotedFrom(source, answer.employer, fits);
  if (!title || !employer || title === employer) return [];
  const dates = quotedFrom(source, answer.dates, fits) ?? "";
  const [start = null, end = null] = dates.match(/\b(?:19|20)\d\d\b/g) ?? [];
  const until = start && /\b(?:present|current|now)$/i.test(dates) ? "present" : end;
  return [{ title, employer, start, end: until, location: null, achievements: [], doubtful: [...POSITION_NAMES] }];
}
