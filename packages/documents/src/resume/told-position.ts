import { findDates } from "../lines/dates";
import type { Line } from "../lines/line";
import type { EntryLine } from "./entry-line";
import { titleScore } from "./phrases";

const TITLE = "(?<title>[\\p{L} -]{3,50}?)";
const EMPLOYER = "(?<employer>\\p{Lu}[\\p{L}'’-]*(?: (?:(?:&|of|and) )?\\p{Lu}[\\p{L}'’-]*){0,6})";
const TOLD = [
  `\\b(?:(?:work(?:ed|ing)?|employed|served) as|been|was|am) (?:an?|the) ${TITLE} (?:at|for|with) (?:the )?${EMPLOYER}`,
  `\\b(?:(?:work(?:ed|ing)?|was|been) (?:at|for|with)|employed by|joined) (?:the )?${EMPLOYER}[ ,]{1,5}as (?:an? |the |their )?${TITLE}(?= ?[,.]| (?:and|where|in)\\b|$)`,
].map((source) => new RegExp(source, "u"));
// Words beyond the job and its dates make the sentence an achievement too.
const BARE_SENTENCE_WORDS = 4;

/** A paragraph that opens by telling a job: "From 2015 to 2019 I worked as a cook at Casa Brava." */
export function readToldPosition(line: Line): EntryLine | null {
  const stop = line.text.search(/\. \p{Lu}/u);
  const opening = stop < 0 ? line.text : line.text.slice(0, stop + 1);
  const dates = /\bI\b/.test(opening) ? findDates(opening) : null;
  if (!dates?.isRange) return null;
  const undated = `${dates.before}, ${dates.after}`;
  const match = TOLD.map((pattern) => pattern.exec(undated)).find(Boolean);
  const [told, { title, employer }] = [match?.[0] ?? "", match?.groups ?? {}];
  if (!title || !employer || titleScore(title) === 0) return null;
  const saysMore = (undated.replace(told, "").match(/\p{L}+/gu)?.length ?? 0) > BARE_SENTENCE_WORDS;
  return {
    line,
    names: [
      { pieces: [title], role: "title" },
      { pieces: [employer], role: "employer" },
    ],
    dates: { start: dates.start, end: dates.end },
    place: null,
    details: [],
    story: (saysMore ? line.text : line.text.slice(opening.length).trim()) || null,
  };
}
