import { type Brief, termsOf } from "@sincerely/documents";
import { type Degree, findCredentials, findDegree, findProfile, findSkills, isAskedFor } from "../evidence/background";
import { chooseEvidence, postLines, type Ranked } from "../evidence/choose-evidence";
import { type Ask, findAsk, repeatableAsks } from "../evidence/find-ask";
import { type Evidence, readEvidence } from "../evidence/read-evidence";
import { latestPlace } from "../evidence/timeline";
import { findNames, type Names } from "../grammar/casing";
import type { Clause } from "../grammar/clause";
import { hasFigure } from "../grammar/figures";
import { jobSlots, type Place } from "./names";
import { type Voice, voiceOf } from "./voice";

export type Point = Ranked & { ask: Ask | null };

/** All that a draft of any kind could say. A kind gives it a shape, and a limit decides how much is said. */
export type Material = {
  brief: Brief;
  voice: Voice;
  /** Best first. */
  points: Point[];
  /** Every fact that can be told, in the resume's order. */
  evidence: Evidence[];
  names: Names;
  latest: Place | null;
  profile: Clause | null;
  degree: Degree | null;
  /** Every credential, then those of them that the post asks for. */
  held: string[];
  credentials: string[];
  skills: { asked: string[]; others: string[] };
};

export function gatherMaterial(brief: Brief): Material {
  const voice = voiceOf(brief, `${brief.job.company} ${brief.job.role} ${brief.job.text.length}`, jobSlots(brief));
  const factLines = brief.facts.map(({ text }) => text);
  const lines = postLines(brief.job);
  const names = findNames([...factLines, ...lines]);
  const reading = { names, british: voice.british, authorName: brief.author.name };
  const knownTerms = new Set(termsOf(factLines.join("\n")));
  const asks = repeatableAsks(lines, knownTerms, voice.style.avgSentenceLen === "short").filter(({ text }) =>
    voice.allows(text),
  );
  const profile = findProfile(brief, { ...reading, ended: false });
  const degree = findDegree(brief);
  const skills = findSkills(brief, names);
  const held = findCredentials(brief, names).filter(voice.allows);
  const evidence = readEvidence(brief, reading, voice);
  return {
    brief,
    voice,
    evidence,
    names,
    points: chooseEvidence(evidence, brief, voice.style).map((chosen) => {
      const ask = findAsk(chosen, asks, lines);
      return { ...chosen, ask: ask && voice.allows(ask.text) ? ask : null };
    }),
    latest: latestPlace(brief.facts),
    profile:
      profile && voice.allows(profile.text) && (voice.style.usesMetrics || !hasFigure(profile.text)) ? profile : null,
    degree: degree && voice.allows(degree.degree) ? degree : null,
    held,
    credentials: held.filter((name) => isAskedFor(name, brief)),
    skills: { asked: skills.asked.filter(voice.allows), others: skills.others.filter(voice.allows) },
  };
}
