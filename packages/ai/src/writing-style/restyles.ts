// A nudge that was asked of a letter moves later letters, once its patches are accepted and the letter is approved.

import {
  type Brief,
  HABITS,
  isScale,
  NEUTRAL_STYLE,
  NUDGES,
  type Restyle,
  type StyleShifts,
  stylePositions,
  type WritingStyleSummary,
} from "@sincerely/core";
import {
  changeFingerprint,
  type Database,
  type Draft,
  type Fingerprint,
  findFingerprint,
  findProposal,
  listDraftVersions,
} from "@sincerely/db";
import { tokenize } from "@sincerely/english";
import { effectiveHabits } from "@sincerely/prose";
import { stateAfterSteady } from "./merge";
import type { Learned } from "./profile";
import { VERSIONS_SEARCHED } from "./read-approval";
import { tryOn } from "./tune";

export type NextLetter = (db: Database, userId: string) => Promise<Brief | null>;

/** Each word, mark or line break with the one before it. */
function pairsIn(text: string): Set<string> {
  const tokens = text.split("\n").flatMap((line) => [...tokenize(line).map((token) => token.text), "\n"]);
  return new Set(tokens.map((token, at) => `${tokens[at - 1]} ${token}`));
}

/** Whether `text` still has a good part of what going from `before` to `after` put in and took out. */
function keepsChange(before: string, after: string, text: string): boolean {
  const [old, made, now] = [pairsIn(before), pairsIn(after), pairsIn(text)];
  const changed = [...old, ...made].filter((pair) => old.has(pair) !== made.has(pair));
  return changed.filter((pair) => now.has(pair) === made.has(pair)).length * 2 > changed.length;
}

/** The restyles since the letter was written or last approved, but for any that the user has since taken back. */
export async function findRestyles(
  db: Database,
  userId: string,
  draft: Draft,
  shifts: StyleShifts | undefined,
  nextLetter?: NextLetter,
): Promise<Restyle[]> {
  const accepted = draft.kind === "cover-letter" ? (await findProposal(db, userId, draft.id))?.restyles : [];
  if (!accepted?.length) return [];
  const versions = await listDraftVersions(db, userId, draft.id, VERSIONS_SEARCHED);
  const textOf = (version: number) => versions.find((one) => one.version === version)?.text ?? "";
  const start = versions.find(
    ({ version, cause, approvedAt }) => cause === "written" || (approvedAt && version < draft.version),
  );
  const standing = accepted.filter(({ nudge, version }) => {
    const { descriptor, direction } = NUDGES[nudge];
    const isReversed = version < draft.version && isScale(descriptor) && (shifts?.[descriptor] ?? 0) * direction < 0;
    return (
      version > (start?.version ?? 0) && !isReversed && keepsChange(textOf(version - 1), textOf(version), draft.text)
    );
  });
  if (standing.length === 0) return [];

  const [fingerprint, next = null] = await Promise.all([findFingerprint(db, userId), nextLetter?.(db, userId)]);
  return standing.map(({ nudge }) => {
    const { override, blockedBy } = tryOn(fingerprint, nudge, next);
    const { descriptor } = NUDGES[nudge];
    const set = fingerprint?.overrides[descriptor];
    return { nudge, blockedBy, to: override, ...(set !== undefined && { overridden: { [descriptor]: set } }) };
  });
}

/** Takes what was learned at least as far as the restyle, as firmly as one sample would. `from` is where it began. */
export function withRestyle(learned: Learned, { nudge, to, overridden }: Restyle, from: WritingStyleSummary): Learned {
  if (overridden) return learned;
  const { descriptor, direction } = NUDGES[nudge];
  const present = learned.descriptors ?? NEUTRAL_STYLE;
  const wanted = { ...present, ...to };
  const isThere = (stylePositions(present)[descriptor] - stylePositions(wanted)[descriptor]) * direction > 0;
  const descriptors = isThere ? present : wanted;

  const mergeState = structuredClone(learned.mergeState ?? stateAfterSteady(present, 0));
  if (isScale(descriptor)) mergeState.support[descriptor] = Math.max(1, mergeState.support[descriptor]);
  else if (!isThere) mergeState.votes[descriptor] = stateAfterSteady(descriptors, 1).votes[descriptor];
  if (!learned.habits) return { ...learned, descriptors, mergeState };

  const { values: before, support } = learned.habits;
  const values = effectiveHabits(before, to, from);
  const lost = HABITS.filter((habit) => values[habit] === null).map((habit) => [habit, 0]);
  const habits = { values, support: { ...support, ...Object.fromEntries(lost) } };
  return { ...learned, descriptors, mergeState, habits };
}

/**
 * Moves each override that a restyle ran into, or with `back` returns it. One that has been set anew since stays.
 * Null when there was none.
 */
export async function moveOverrides(
  db: Database,
  userId: string,
  restyles: readonly Restyle[],
  back = false,
): Promise<Fingerprint | null> {
  if (!restyles.some(({ overridden }) => overridden)) return null;
  return changeFingerprint(db, userId, ({ overrides }) => {
    const moves = restyles.map(({ nudge, to, overridden }) => {
      const { descriptor } = NUDGES[nudge];
      const [old, next] = back ? [to, overridden] : [overridden, to];
      return overridden && overrides[descriptor] === old?.[descriptor] ? next : {};
    });
    return { overrides: Object.assign({}, overrides, ...moves) };
  });
}
