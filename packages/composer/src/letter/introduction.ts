import { countWords } from "@sincerely/prose";
import { isCurrent } from "../evidence/timeline";
import { DEGREE, DEGREE_IN_PROGRESS } from "../phrases/body";
import {
  CURRENT_EMPLOYER,
  CURRENT_POSITION,
  CURRENT_TITLE,
  LAST_POSITION,
  UNDATED_POSITION,
  UNDATED_TITLE,
} from "../phrases/openings";
import type { Material } from "./material";
import { type Place, placeSlots } from "./names";
import { type Thought, thought } from "./paragraph";
import { tell } from "./tell";

const LONGEST_SHORT_PROFILE = 13;
const FIRST_JOB =
  /\b(?:intern|member|student|volunteer|part-time|summer|placement|teaching assistant|research assistant)\b/i;

/** Who is writing, and the position that this has named. */
export type Introduction = { thoughts: Thought[]; place: Place | null; namesDegree: boolean };

export function introduce(material: Material, withProfile: boolean): Introduction {
  const { latest, voice, points, profile, degree } = material;
  const isTooLong = voice.style.avgSentenceLen === "short" && countWords(profile?.text ?? "") > LONGEST_SHORT_PROFILE;
  const own =
    withProfile && profile && !isTooLong
      ? tell([profile], { setting: null, also: false, ended: false, joint: "; " }, voice)
      : [];
  // A job that has no bearing on this one says less of a graduate than their degree does.
  const jobCounts =
    latest && !FIRST_JOB.test(latest.title ?? "") && (points.length === 0 || points.some(({ fact }) => fact.position));
  const studies = degree && (!jobCounts || !degree.isFinished) ? describeDegree(material) : null;
  if (studies && !jobCounts) return { thoughts: [...thought(studies, "; "), ...own], place: null, namesDegree: true };
  const position = latest && describePosition(latest, material, own[0]?.text ?? "");
  return {
    thoughts: [...own, ...thought(position, own.length > 0 ? ", and " : "; "), ...thought(studies, ", and ")],
    place: position ? latest : null,
    namesDegree: studies !== null,
  };
}

function describePosition(place: Place, { brief, voice }: Material, profile: string): string | null {
  const slots = { ...placeSlots(place), ...(voice.style.usesMetrics ? {} : { since: null }) };
  const repeatsTitle = place.title !== null && profile.toLowerCase().includes(place.title.toLowerCase());
  if (isCurrent(place, brief.today) && repeatsTitle) return voice.say(CURRENT_EMPLOYER, slots);
  if (isCurrent(place, brief.today)) return voice.say(CURRENT_POSITION, slots) ?? voice.say(CURRENT_TITLE, slots);
  return voice.say(place.end ? LAST_POSITION : UNDATED_POSITION, slots) ?? voice.say(UNDATED_TITLE, slots);
}

export const describeDegree = ({ degree, voice }: Material): string | null =>
  degree &&
  voice.say(degree.isFinished ? DEGREE : DEGREE_IN_PROGRESS, { degree: degree.degree, school: degree.school });
