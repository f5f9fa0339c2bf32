import { type Fact, factKey } from "@sincerely/core";
import { hasFigure, leadsOn, termsOf, upperFirst } from "@sincerely/english";
import { PLAIN_TERMS } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { findNames, lowerFirst } from "../grammar/casing";
import { listOf, tidy, withoutFullStop } from "../grammar/tidy";
import { HOLDING, QUALIFICATIONS_LIST, QUALIFIED, SKILLS } from "../phrases/body";
import {
  CURRENT_EMPLOYER,
  CURRENT_POSITION,
  CURRENT_TITLE,
  LAST_POSITION,
  UNDATED_POSITION,
} from "../phrases/openings";
import { CREDENTIAL, NOT_HELD, PRIVATE_LINE, PUFFERY } from "../saying/cues";
import { wordingOf } from "../saying/kept";
import { isCurrent, latestPlace, samePlace } from "../saying/timeline";
import type { Material } from "./material";
import { type Place, placeSlots } from "./names";
import { paragraph, type Thought, thought, written } from "./paragraph";

const LONGEST_PROFILE = { short: 13, other: 32 };
const LONGEST_SKILL = 3;
// "Go" and "Excel" are words too.
const LONGEST_BRAND = 6;
const MOST_SKILLS = { low: 0, medium: 4, high: 6 } as const;

/** Who is writing, and the position that this has named. */
export type Introduction = { thoughts: Thought[]; place: Place | null };

/** The latest position is named unless the draft goes on to `next`, a fact of another, which then names its own. */
export function introduce(material: Material, withProfile: boolean, next?: Fact): Introduction {
  const { brief } = material;
  const latest = latestPlace(brief.facts);
  const keptFor = (isMeant: (fact: Fact) => boolean) =>
    brief.facts.filter(isMeant).flatMap((fact) => wordingOf(brief, fact) ?? [])[0];
  const ownProfile = keptFor(({ kind }) => kind === "summary");
  const ownPosition = keptFor(({ kind, position }) => kind === "position" && samePlace(position, latest));
  const profile = withProfile && !ownProfile ? profileOf(material) : null;
  const isStint = next?.position?.title === null && next.position.employer === latest?.employer;
  const isNext = !next || isStint || samePlace(next.position, latest);
  const position = latest && isNext && !ownPosition ? describePosition(latest, material, profile ?? "") : null;
  const kept = [...new Set([withProfile && ownProfile, isNext && ownPosition])].flatMap((wording) =>
    wording && wording.part === "fact" ? written(wording.text) : [],
  );
  const isNamed = position !== null || (isNext && ownPosition !== undefined);
  return {
    thoughts: [...thought(profile), ...kept, ...thought(position, profile ? ", and " : null)],
    place: isNamed ? (isStint ? next.position : latest) : null,
  };
}

/** The author's own sentence on what they are, where it speaks to this post. */
function profileOf({ brief, say, voice }: Material): string | null {
  const { avgSentenceLen, usesMetrics } = voice.style;
  const postTerms = new Set(termsOf(brief.job.text));
  for (const fact of brief.facts.filter(({ kind }) => kind === "summary").slice(0, 2)) {
    const saying = say(fact);
    const [sentence = ""] = saying?.as === "sentences" && saying.sentences.length === 1 ? saying.sentences : [];
    const isApt =
      /^I(?: am|['’]m) an? /.test(sentence) &&
      countWords(sentence) <= LONGEST_PROFILE[avgSentenceLen === "short" ? "short" : "other"] &&
      termsOf(sentence).some((term) => postTerms.has(term) && !PLAIN_TERMS.has(term));
    const isWanted =
      voice.allows(sentence) && (usesMetrics || !hasFigure(sentence)) && !brief.cuts?.includes(factKey(fact));
    if (isApt && isWanted && !PUFFERY.test(sentence) && !PRIVATE_LINE.test(sentence)) return sentence;
  }
  return null;
}

function describePosition(place: Place, { brief, voice, plan }: Material, profile: string): string | null {
  const slots = { ...placeSlots(place, plan.doubts), ...(!voice.style.usesMetrics && { since: null }) };
  if (!isCurrent(place, brief.today)) return voice.say(place.end ? LAST_POSITION : UNDATED_POSITION, slots);
  const repeatsTitle = place.title !== null && profile.toLowerCase().includes(place.title.toLowerCase());
  return (
    (repeatsTitle ? null : (voice.say(CURRENT_POSITION, slots) ?? voice.say(CURRENT_TITLE, slots))) ??
    voice.say(CURRENT_EMPLOYER, slots)
  );
}

/** Credentials that are plainly held make a sentence. With any other they are listed, each as the resume has it. */
export function qualifications(facts: readonly Fact[], { brief, say, voice }: Material): string {
  // One wording may tell several.
  const sayings = [...new Map(facts.map((fact) => [wordingOf(brief, fact) ?? fact, say(fact) ?? []])).values()].flat();
  const isListed = sayings.some(({ as }) => as === "quote");
  const names = sayings.flatMap((saying) => (saying.as === "credential" && !isListed ? saying.name : []));
  const lines = facts.flatMap((fact) => {
    const saying = say(fact);
    return saying?.as === "quote"
      ? saying.line
      : isListed && saying?.as === "credential"
        ? withoutFullStop(tidy(fact.text))
        : [];
  });
  const phrases = names.every((name) => /^an? /.test(name)) ? HOLDING : QUALIFIED;
  const held = paragraph(
    [
      ...thought(voice.say(phrases, { credentials: listOf(names) })),
      ...sayings.flatMap((saying) => {
        if (saying.as === "written") return written(saying.text);
        return saying.as === "sentences" ? saying.sentences.flatMap((text) => thought(text)) : [];
      }),
    ],
    voice,
  );
  if (!isListed) return held;
  const leadIn = `${upperFirst(voice.say(QUALIFICATIONS_LIST) ?? "training")}:`;
  if (lines.length === 1) return `${held} ${leadIn} ${lines[0]}.`.trim();
  return [`${held} ${leadIn}`.trim(), ...lines.map((line) => `- ${upperFirst(line)}`)].join("\n");
}

/** The skills that are a bare name. One with a remark, such as "Kafka (basics)", cannot be said without it. */
export function plainSkills({ brief, voice }: Material): string[] {
  const names = findNames([...brief.facts.map(({ text }) => text), ...brief.job.text.split("\n")]);
  const skills = brief.facts
    .filter(({ kind }) => kind === "skill")
    .map(({ text }) => withoutFullStop(tidy(text)))
    .filter((text) => countWords(text) <= LONGEST_SKILL && termsOf(text).length > 0 && !/[(:–]|^English\b/.test(text))
    .filter((text) => !text.split(" ").some((word) => word !== "and" && leadsOn(word)))
    .filter((text) => ![PUFFERY, NOT_HELD, CREDENTIAL].some((cue) => cue.test(text)) && voice.allows(text))
    // A capital is taken for a product's, unless the post has the skill without one or it is plainly an activity.
    .map((text) => {
      const isInPost = text.length > LONGEST_BRAND && brief.job.text.includes(` ${text.toLowerCase()}`);
      return isInPost || /(?:ing|ion|ment|ship|work|ics|ance|phy)\b/.test(text) ? lowerFirst(text, names) : text;
    });
  return [...new Set(skills)];
}

/** Skills that the post names and the draft has not. How many is the style's level of jargon. */
export function skills(material: Material, said: string): Thought[] {
  const { brief, voice } = material;
  const { jargonLevel } = voice.style;
  const post = ` ${termsOf(brief.job.text).join(" ")} `;
  // A product is asked for only by its own name: "Node.js" does not name JavaScript.
  const isNamed = (skill: string) =>
    !/^\p{Lu}/u.test(skill) || brief.job.text.toLowerCase().includes(skill.toLowerCase());
  const all = plainSkills(material);
  const asked = all.filter((skill) => isNamed(skill) && post.includes(` ${termsOf(skill).join(" ")} `));
  const pads = jargonLevel === "high";
  const named = [...new Set([...asked, ...(pads ? all : [])])].slice(0, MOST_SKILLS[jargonLevel]);
  const addsAny = named.length > 1 && (pads || named.some((skill) => !said.includes(skill)));
  return thought(addsAny ? voice.say(SKILLS, { skills: listOf(named) }) : null);
}
