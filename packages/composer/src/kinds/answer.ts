import { splitSentences, UserError } from "@sincerely/prose";
import { bearingOn, covers, topicOf, yearsIn } from "../evidence/answering";
import { meritOf } from "../evidence/choose-evidence";
import { CREDENTIAL, NOT_HELD } from "../evidence/cues";
import {
  ASKS_FOR_BEST,
  ASKS_FOR_FIT,
  ASKS_FOR_POSITION,
  ASKS_FOR_STUDIES,
  ASKS_FOR_YEARS,
  ASKS_WHY,
  ONLY_THE_USER_KNOWS,
} from "../evidence/questions";
import type { Evidence } from "../evidence/read-evidence";
import { listOf } from "../grammar/tidy";
import { example, offered } from "../letter/example";
import { describeDegree, introduce } from "../letter/introduction";
import type { Material } from "../letter/material";
import { motive } from "../letter/motive";
import { placeSlots } from "../letter/names";
import { paragraph, type Thought, thought } from "../letter/paragraph";
import { NO_ROOM_FOR_NOTE } from "../notices";
import { CREDENTIALS, SKILLS } from "../phrases/body";
import type { Attempt, Kind } from "./kind";

/** What must be said, then examples as far as there is room. With no `lead`, one example must be. */
type Reply = { lead: Thought[]; examples: Evidence[]; notice?: string };

const MOST_EXAMPLES = 3;
const YEARS_UNKNOWN =
  "Your resume shows where you did this but not for how long, so the answer gives no number of years. Add yours.";

/** A reply for a form's box: no greeting, and nothing that the question did not ask. */
export const answer: Kind = {
  makesCase: false,
  *attempts(material) {
    const { brief, voice } = material;
    const question = brief.question ?? "";
    if (brief.note) return yield* ownReply(material, question);
    const { lead, examples, notice } = replyTo(question, material);
    if (lead.length === 0 && examples.length === 0) {
      throw new UserError(
        "needs-answer",
        "Nothing in your resume answers this question. Say what your answer is, in your own words.",
      );
    }
    const best = examples.slice(0, MOST_EXAMPLES);
    const choices = [best, best.slice(0, 2), ...best.map((item) => [item]), ...(lead.length > 0 ? [[]] : [])];
    for (const choice of choices) {
      const told = choice.flatMap((item, index) => example(item, voice, choice[index - 1]));
      yield { text: paragraph([...lead, ...told], voice), notice };
    }
  },
};

function* ownReply(material: Material, question: string): Iterable<Attempt> {
  const { brief, voice, points } = material;
  const isMotive = ASKS_WHY.test(question) && !ONLY_THE_USER_KNOWS.test(question);
  const own = isMotive ? motive(material) : splitSentences(brief.note ?? "").flatMap(({ text }) => thought(text));
  for (const point of isMotive ? points : []) yield { text: paragraph([...own, ...offered(point, voice)], voice) };
  yield { text: paragraph(own, voice) || (brief.note ?? "") };
  for (let count = Math.min(own.length - 1, MOST_EXAMPLES); count > 0; count--) {
    yield { text: paragraph(own.slice(0, count), voice), notice: NO_ROOM_FOR_NOTE };
  }
}

function replyTo(question: string, material: Material): Reply {
  const { brief, voice, points, evidence } = material;
  const byMerit = (items: readonly Evidence[]) => {
    const sorted = items.toSorted(
      (a, b) => meritOf(b, brief.today, voice.style) - meritOf(a, brief.today, voice.style),
    );
    const turn = brief.variant % Math.min(sorted.length, MOST_EXAMPLES);
    return [...sorted.slice(turn), ...sorted.slice(0, turn)];
  };
  if (ASKS_FOR_FIT.test(question) && !/weakness/i.test(question)) return { lead: [], examples: points };
  if (ONLY_THE_USER_KNOWS.test(question) || ASKS_WHY.test(question)) return { lead: [], examples: [] };
  if (ASKS_FOR_BEST.test(question)) return { lead: [], examples: byMerit(evidence).slice(0, 1) };
  if (ASKS_FOR_POSITION.test(question)) return { lead: introduce(material, false).thoughts, examples: [] };
  const examples = byMerit(bearingOn(question, evidence));
  const years = lengthOfService(question, material);
  if (ASKS_FOR_YEARS.test(question) && years.length > 0) return { lead: years, examples: [] };
  if (ASKS_FOR_YEARS.test(question)) return { lead: [], examples: examples.slice(0, 1), notice: YEARS_UNKNOWN };
  const degree = ASKS_FOR_STUDIES.test(question) ? describeDegree(material) : null;
  if (degree) return { lead: thought(degree), examples: [] };
  const asksForPaper = CREDENTIAL.test(question) || /\bcertified\b/i.test(question);
  if (asksForPaper) {
    const held = material.held.filter((name) => covers(name, question));
    return { lead: thought(voice.say(CREDENTIALS, { credentials: listOf(held) })), examples: [] };
  }
  if (examples.length > 0) return { lead: [], examples };
  const skills = [...material.skills.asked, ...material.skills.others].filter(
    (skill) => covers(skill, question) && !NOT_HELD.test(skill),
  );
  return {
    lead:
      years.length > 0 && topicOf(question).length > 0 ? years : thought(voice.say(SKILLS, { skills: listOf(skills) })),
    examples,
  };
}

/** Years are counted only from the dates of positions whose title is the thing asked about. */
function lengthOfService(question: string, { brief, voice }: Material): Thought[] {
  const isGeneral = topicOf(question).length === 0;
  const places = brief.facts
    .flatMap(({ kind, position }) => (kind === "position" && position ? position : []))
    .filter(({ title }) => isGeneral || covers(title ?? "", question));
  const years = yearsIn(places, brief.today);
  const [latest] = places;
  if (!latest || years === 0) return [];
  const slots = { ...placeSlots(latest), years: years === 1 ? "1 year" : `${years} years` };
  const where = places.length > 1 ? "of experience, most recently" : "of experience";
  return thought(
    voice.say([`I have {years} ${where} as {aTitle} at {employer}`], slots) ??
      voice.say(["I have {years} of experience"], slots),
  );
}
