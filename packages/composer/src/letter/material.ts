import type { Brief } from "@sincerely/core";
import { makePlan, type Planned } from "../planning/plan-for";
import { jobSlots } from "./names";
import { type Voice, voiceOf } from "./voice";

/** All that a draft of any kind could say. A kind gives it a shape, and a limit decides how much is said. */
export type Material = Planned & { brief: Brief; voice: Voice };

export function gatherMaterial(brief: Brief): Material {
  const planned = makePlan(brief);
  const { company, role, text } = brief.job;
  const voice = voiceOf(brief, `${company} ${role} ${text.length}`, jobSlots(brief, planned.plan.doubts));
  return { ...planned, brief, voice };
}
