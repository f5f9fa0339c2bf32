import { termsOf } from "@sincerely/documents";
import { postLines } from "../evidence/choose-evidence";
import { samePlace } from "../evidence/timeline";
import { hasFigure } from "../grammar/figures";
import { AFTER_RESULT, APPLYING, APPLYING_WITH_DUTY, GOODWILL } from "../phrases/openings";
import type { Opening } from "./body";
import { type Introduction, introduce } from "./introduction";
import type { Material, Point } from "./material";
import { motive } from "./motive";
import { placeSlots } from "./names";
import { exclaimed, paragraph, type Thought, thought } from "./paragraph";
import { tell } from "./tell";

// A post lists its main duties first. One from further down would make the job sound like something else.
const MAIN_DUTIES = 2;
// A result opens the letter only when enough is left for the body.
const FEWEST_POINTS_FOR_RESULT = 3;

/** A letter's first paragraph, which opens on the job's main duty, on the author's best result, or on the job's name. */
export function openLetter(
  material: Material,
  points: readonly Point[],
  isFull: boolean,
): Opening & Pick<Introduction, "namesDegree"> {
  const { voice } = material;
  const goodwill =
    isFull && !material.brief.note ? exclaimed(voice.sayAt(GOODWILL, voice.style.warmth), 2, voice) : null;
  const personal = [...thought(goodwill, "; "), ...motive(material)];
  const [lead] = points;
  const result = lead && points.length >= FEWEST_POINTS_FOR_RESULT ? onResult(lead, material) : null;
  const duty = onDuty(points, material);
  const plain = thought(voice.say(APPLYING));
  const ways = [duty, result].flatMap((way) => (way ? [way] : []));
  const way = voice.pick(duty ? ways : [...ways, plain]) ?? plain;
  if (lead && way === result) {
    return {
      text: paragraph([...way, ...personal], voice),
      place: lead.fact.position,
      point: lead,
      namesDegree: false,
    };
  }
  const { thoughts, place, namesDegree } = introduce(material, isFull);
  return { text: paragraph([...way, ...personal, ...thoughts], voice), place, namesDegree };
}

function onResult({ fact, clauses, ended, isRelevant }: Point, { voice, latest, profile }: Material): Thought[] | null {
  const [first] = clauses;
  // Someone who is changing trade has to say so first.
  const statesAim = profile !== null && !profile.text.startsWith("am ");
  if (!fact.position || !samePlace(fact.position, latest) || !isRelevant || statesAim) return null;
  if (first?.shape !== "action" || !hasFigure(first.text) || /^(?:am|was|help|assist|support)/.test(first.text))
    return null;
  const setting = voice.say(
    [voice.style.avgSentenceLen === "short" ? "at {employer}" : "as {aTitle} at {employer}"],
    placeSlots(fact.position),
  );
  const purpose = voice.say(AFTER_RESULT);
  return setting && purpose
    ? [...tell(clauses, { setting, also: false, ended, joint: null }, voice), ...thought(purpose, "; ")]
    : null;
}

function onDuty(points: readonly Point[], { voice, brief, latest }: Material): Thought[] | null {
  const [lead] = points;
  const ask = lead && samePlace(lead.fact.position, latest) ? lead.ask : null;
  if (ask?.grammar !== "duty" || voice.style.avgSentenceLen === "short") return null;
  const wanted = termsOf(ask.text);
  const isMain = postLines(brief.job)
    .slice(0, MAIN_DUTIES)
    .some((line) => wanted.every((term) => termsOf(line).includes(term)));
  const purpose = isMain ? voice.say(APPLYING_WITH_DUTY, { duty: ask.text }) : null;
  return purpose ? thought(purpose) : null;
}
