import { type Brief, type DraftKind, type Job, listFacts, type Note, type Resume } from "@sincerely/documents";
import type { LengthLimit, StyleOverrides, WritingStyleSummary } from "@sincerely/prose";
import { today } from "../today";
import { buildStyleGuidance } from "../writing-style/guidance";

export type DraftRequest = {
  kind: DraftKind;
  resume: Resume;
  job: Job;
  notes?: Note[];
  style?: { descriptors: WritingStyleSummary; overrides: StyleOverrides; confidence: number } | null;
  limit?: LengthLimit | null;
  variant?: number;
  neverUse?: string[];
  today?: string;
};

export function buildBrief(request: DraftRequest): Brief {
  const { bait: _bait, otherCompanies: _otherCompanies, ...job } = request.job;
  const { style } = request;
  return {
    kind: request.kind,
    job,
    author: { name: request.resume.name },
    facts: listFacts(request.resume, request.notes),
    limit: request.limit ?? null,
    today: request.today ?? today(),
    variant: request.variant ?? 0,
    neverUse: request.neverUse ?? [],
    ...(style && { style: style.descriptors, styleGuidance: buildStyleGuidance(style.descriptors, style) }),
  };
}
