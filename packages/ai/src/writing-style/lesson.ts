import type { FingerprintChange } from "@sincerely/db";
import { evidencedStyle, MIN_SAMPLE_WORDS, type OriginRange, type StyleMeasurement } from "@sincerely/prose";
import { assertArtifact } from "../structured/artifact";
import { writingStyleArtifact } from "../structured/schemas/writing-style";
import { confidenceIn } from "./confidence";
import { mergeFingerprint } from "./merge";

// An untouched draft mostly measures the writer, not the user.
const UNTOUCHED_WEIGHT = 0.02;
// Someone who rewrote half of a draft has made all of it their own.
const SHARE_FOR_FULL_WEIGHT = 0.5;

/** The share of a draft that the user put there, from 0 to 1. */
export function ownShareOf(origins: readonly OriginRange[]): number {
  const own = origins.filter(({ origin }) => origin !== "writer" && origin !== "patch");
  return own.reduce((sum, { start, end }) => sum + end - start, 0) / (origins.at(-1)?.end ?? 1);
}

/** The change that a measured text makes to a fingerprint. It counts by its length and by how much is the user's. */
export function lessonFrom(measurement: StyleMeasurement, ownShare = 1): FingerprintChange {
  const { words, evidence } = measurement;
  const summary = evidencedStyle(measurement);
  const byLength = Math.min(1, words / MIN_SAMPLE_WORDS);
  const byAuthor = Math.min(1, UNTOUCHED_WEIGHT + ownShare / SHARE_FOR_FULL_WEIGHT);
  return (current) => {
    const { descriptors, sampleCount, state } = mergeFingerprint(current.descriptors, summary, current.sampleCount, {
      weight: byLength * byAuthor,
      state: current.mergeState,
      evidence,
      ownWords: Math.round(words * ownShare),
    });
    return {
      descriptors: assertArtifact(writingStyleArtifact, descriptors),
      schemaVersion: writingStyleArtifact.version,
      sampleCount,
      mergeState: state,
      confidence: confidenceIn(state),
    };
  };
}
