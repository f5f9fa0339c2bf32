import { listOf } from "../grammar/tidy";
import { ASKED_CREDENTIALS, ASKED_SKILLS, CREDENTIALS, SKILLS } from "../phrases/body";
import { describeDegree } from "./introduction";
import type { Material } from "./material";
import { type Thought, thought } from "./paragraph";

const MOST_CREDENTIALS = 2;
const MOST_SKILLS = { low: 0, medium: 3, high: 6 } as const;

/** Credentials and skills that the post asks for. How many skills are named is the style's level of jargon. */
export function qualifications(material: Material, namesDegree: boolean, said: string): Thought[] {
  const { voice, skills, credentials, points, brief } = material;
  const { jargonLevel } = voice.style;
  const isThin = points.length < 2;
  const padsSkills = jargonLevel === "high" || isThin;
  const named = [...skills.asked, ...(padsSkills ? skills.others : [])].slice(0, MOST_SKILLS[jargonLevel]);
  const addsSkills = named.length > 1 && (padsSkills || named.some((skill) => !said.includes(skill)));
  const degreeIsAsked = brief.job.requirements.some(
    (line) =>
      (/\b(?:degree|BSc|BA|BS)\b/.test(line) && !/bachelor|master|doctor/i.test(line)) || sameLevel(line, material),
  );
  const holding = voice.style.avgSentenceLen === "short" ? CREDENTIALS : ASKED_CREDENTIALS;
  return [
    ...thought(voice.say(holding, { credentials: listOf(credentials.slice(0, MOST_CREDENTIALS)) })),
    ...thought(!namesDegree && (isThin || degreeIsAsked) ? describeDegree(material) : null, ", and "),
    ...thought(addsSkills ? voice.say(padsSkills ? SKILLS : ASKED_SKILLS, { skills: listOf(named) }) : null, "; "),
  ];
}

const sameLevel = (line: string, { degree }: Material): boolean =>
  /bachelor/i.test(line)
    ? /^an? (?:B|M)/.test(degree?.degree ?? "")
    : /master/i.test(line) && /^an? M/.test(degree?.degree ?? "");
