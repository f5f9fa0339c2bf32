import { type Fact, factKey, UserError } from "@sincerely/core";
import { counted } from "@sincerely/english";
import { yearsIn } from "@sincerely/evidence";
import { splitSentences } from "@sincerely/prose";
import { listOf } from "../grammar/tidy";
import { introduce, plainSkills, qualifications } from "../letter/background";
import type { Material } from "../letter/material";
import { placeSlots } from "../letter/names";
import { NO_ROOM_FOR_NOTE } from "../letter/notices";
import { motive } from "../letter/own-passages";
import { paragraph, type Thought, thought, written } from "../letter/paragraph";
import { Thread } from "../letter/thread";
import { SKILLS } from "../phrases/body";
import { isInTrade, meritOf } from "../planning/candidates";
import { isCredential } from "../saying/credentials";
import { ASKS_WHY, CREDENTIAL, DEGREE, NOT_HELD } from "../saying/cues";
import { ownSentences } from "../saying/own-words";
import { isSentence } from "../saying/say-fact";
import { isCurrent, latestPlace } from "../saying/timeline";
import { type Attempt, factsByNeed, type Kind } from "./kind";
import {
  ASKS_FOR_BEST,
  ASKS_FOR_FIT,
  ASKS_FOR_POSITION,
  ASKS_FOR_STORY,
  ASKS_FOR_STUDIES,
  ASKS_FOR_YEARS,
  bearingOn,
  covers,
  ONLY_THE_USER_KNOWS,
  topicOf,
} from "./questions";

/** What must be said, then examples as far as there is room. With no `lead`, one example must be. */
type Reply = { lead?: Thought[]; examples?: Fact[]; notice?: string };

const MOST_EXAMPLES = 3;
const YEARS_UNKNOWN =
  "Your resume shows where you did this but not for how long, so the answer gives no number of years. Add yours.";
const STORY_UNKNOWN = "Your resume says what you did but not how it went. Add what happened, in your own words.";

/** A reply for a form's box: no greeting, and nothing that the question did not ask. */
export const answer: Kind = {
  makesCase: false,
  *attempts(material) {
    const { brief, voice } = material;
    const question = brief.question ?? "";
    if (brief.note) return yield* ownReply(material, question, brief.note);
    const story = storyFor(question, material);
    if (story) return yield* wholeOrCut(ownSentences(story.text).text);
    const { lead = [], examples = [], notice } = replyTo(question, material);
    if (lead.length === 0 && examples.length === 0) {
      throw new UserError(
        "needs-answer",
        "Nothing in your resume answers this question. Say what your answer is, in your own words.",
      );
    }
    const best = examples.slice(0, MOST_EXAMPLES);
    for (const choice of [best, best.slice(0, 2), ...best.map((fact) => [fact]), ...(lead.length > 0 ? [[]] : [])]) {
      const thread = new Thread(material);
      yield { text: paragraph([...lead, ...choice.flatMap((fact) => thread.tell(fact))], voice), notice };
    }
  },
};

function* ownReply(material: Material, question: string, reply: string): Iterable<Attempt> {
  if (!ASKS_WHY.test(question) || ONLY_THE_USER_KNOWS.test(question))
    return yield* wholeOrCut(ownSentences(reply).text || reply);
  const reason = motive(material);
  for (const fact of factsByNeed(material).filter((one) => isSentence(material.say(one)))) {
    yield { text: paragraph([...reason, ...new Thread(material).tell(fact)], material.voice) };
  }
  yield* wholeOrCut(paragraph(reason, material.voice) || reply);
}

function* wholeOrCut(text: string): Iterable<Attempt> {
  yield { text };
  for (const { end } of splitSentences(text).slice(0, -1).reverse()) {
    yield { text: text.slice(0, end), notice: NO_ROOM_FOR_NOTE };
  }
}

/** A story of the user's that is about what the question asks, or about a fact that is. */
function storyFor(question: string, { brief, plan }: Material): Fact | undefined {
  if (ASKS_FOR_BEST.test(question)) return plan.story?.fact;
  if (!ASKS_FOR_STORY.test(question)) return undefined;
  const stories = [...(plan.story ? [plan.story.fact] : []), ...brief.facts.filter(({ about }) => about !== undefined)];
  const bearing = bearingOn(question, brief.facts).map(({ text }) => text);
  return stories.find((story) => {
    const about = story === plan.story?.fact ? plan.story.about?.text : story.about;
    return covers(story.text, question) || (about !== undefined && bearing.includes(about));
  });
}

function replyTo(question: string, material: Material): Reply {
  const { brief, voice, say } = material;
  const deeds = material.candidates.map(({ fact }) => fact);
  const byMerit = (facts: readonly Fact[]) => {
    const worth = (fact: Fact) => meritOf(fact, brief) - Number(say(fact)?.as === "quote") / 2;
    const sorted = facts.toSorted((a, b) => worth(b) - worth(a));
    const turn = brief.variant % Math.min(sorted.length, MOST_EXAMPLES);
    return [...sorted.slice(turn), ...sorted.slice(0, turn)];
  };
  if (ASKS_FOR_FIT.test(question) && !/weakness/i.test(question)) return { examples: factsByNeed(material) };
  if (ONLY_THE_USER_KNOWS.test(question) || ASKS_WHY.test(question)) return {};
  if (ASKS_FOR_BEST.test(question)) return { examples: byMerit(deeds).slice(0, 1) };
  if (ASKS_FOR_POSITION.test(question)) return { lead: introduce(material, false).thoughts };
  const examples = byMerit(bearingOn(question, deeds));
  if (ASKS_FOR_STORY.test(question)) return { examples: examples.slice(0, 1), notice: STORY_UNKNOWN };
  const years = lengthOfService(question, material);
  if (ASKS_FOR_YEARS.test(question)) {
    return years.length > 0
      ? { lead: years }
      : { lead: datesOf(examples[0], material), examples: examples.slice(0, 1), notice: YEARS_UNKNOWN };
  }
  const leftOut = brief.answers?.plan?.leftOut ?? [];
  const credentials = brief.facts.filter((fact) => isCredential(fact) && say(fact) && !leftOut.includes(factKey(fact)));
  // To "Do you have a master's?", naming some other degree would read as a yes.
  const isOpen = !/^(?:do|have|are)\b/i.test(question) || topicOf(question.replace(/\bdegree\b/i, "")).length === 0;
  const degrees = credentials.filter(
    ({ text }) =>
      ASKS_FOR_STUDIES.test(question) &&
      DEGREE.test(text) &&
      (isOpen || covers(text, question.replace(/\bdegree\b/i, ""))),
  );
  if (degrees.length > 0) return { lead: written(qualifications(degrees.slice(0, 1), material)) };
  if (CREDENTIAL.test(question) || /\bcertified\b/i.test(question)) {
    const named = credentials.filter(({ text }) => covers(text, question));
    return { lead: written(qualifications(named, material)) };
  }
  if (examples.length > 0) return { examples };
  if (years.length > 0 && topicOf(question).length > 0) return { lead: years };
  const skills = plainSkills(material).filter((skill) => covers(skill, question) && !NOT_HELD.test(skill));
  return { lead: thought(voice.say(SKILLS, { skills: listOf(skills) })) };
}

/** Years are counted only from the dates of positions whose title is the thing asked about. */
function lengthOfService(question: string, { brief, voice, plan }: Material): Thought[] {
  const isGeneral = topicOf(question).length === 0;
  const counts = (fact: Fact) => {
    const title = fact.position?.title ?? "";
    if (!isGeneral) return covers(title, question);
    return /\b(?:relevant|related|similar)\b/i.test(question) ? isInTrade(fact, brief.job) : title !== "";
  };
  const positions = brief.facts.filter((fact) => fact.kind === "position" && counts(fact));
  const places = positions.flatMap(({ position }) => position ?? []);
  const years = yearsIn(places, brief.today);
  const latest = latestPlace(positions);
  if (!latest || years === 0) return [];
  const slots = { ...placeSlots(latest, plan.doubts), years: counted(years, "year") };
  const where = places.length > 1 ? "of experience, most recently" : "of experience";
  return thought(
    voice.say([`I have {years} ${where} as {aTitle} at {employer}`], slots) ??
      voice.say(["I have {years} of experience"], slots),
  );
}

/** When the job was in which a skill was used. How much of that time it was used for, only the user knows. */
function datesOf(fact: Fact | undefined, { brief, voice, plan }: Material): Thought[] {
  const place = fact?.position;
  if (!place?.end) return [];
  const until = place.end.slice(0, 4);
  const phrase = isCurrent(place, brief.today)
    ? "I have had my current job since {since}"
    : `I worked at {employer} ${place.start?.startsWith(until) ? "in {until}" : "from {since} to {until}"}`;
  return thought(voice.say([phrase], { ...placeSlots(place, plan.doubts), until }));
}
