import { type Checker, isUserError, overlaps, type Problem, type UserError } from "@sincerely/core";
import { Budget, runLoop } from "@sincerely/loops";
import { openAccount, type Stats } from "./account";
import type { Ask, Checkers, Judge, PatchWriter } from "./collaborators";
import { Mender } from "./mender";
import { ownAfter } from "./own-sentences";
import { groupProblems } from "./passages";
import { DRAFT_WIDE_RULES } from "./patch-validation-agent";
import { type ExplainedPatch, type RevisedText, unrevised, withPatch } from "./revised-text";

type Stage = "ask" | "verify" | "audit";
export type Progress = { stage: Stage; round: number; done: number; total: number };

/** Picks among the problems of the text as it now stands. */
type Choose = (problem: Problem, revised: RevisedText) => boolean;

type ReviseOptions = {
  writer: PatchWriter;
  judge?: Judge;
  checkers: Checkers;
  ask?: Ask;
  /** Which problems the writer patches. The rest are only reported. All, unless given. */
  shouldPatch?: Choose;
  /** Has the first try at the problems that it picks, with no second reading. */
  corrector?: { writer: PatchWriter; shouldPatch: Choose };
  /** The user's sentences. No patch takes one out, or rewrites it along with its paragraph. */
  own?: readonly string[];
  maxModelCalls?: number;
  timeoutMs?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
};

export type Revision = {
  text: string;
  /** On the text as it was given, in order. */
  patches: ExplainedPatch[];
  /** Those that remain, in `text`. */
  problems: Problem[];
  stats: Stats;
  /** Why the model stopped it, when the status is `crashed`. */
  failure?: UserError;
};

const MAX_ROUNDS = 3;
const MAX_MODEL_CALLS = 40;
// In one pass. Validating a patch checks the whole text, so this keeps a long, bad text from taking minutes.
const MAX_GROUPS = 40;
const TIMEOUT_MS = 300_000;

/** Does what was asked, then verifies and audits until the text is clean, the loop stalls or a bound is hit. */
export async function revise(text: string, options: ReviseOptions): Promise<Revision> {
  const { writer, judge, corrector, ask, own = [], signal, shouldPatch = () => true, timeoutMs = TIMEOUT_MS } = options;
  const checkers = { verify: remembering(options.checkers.verify), audit: remembering(options.checkers.audit) };
  const checkAll = async (current: string) => [...(await checkers.verify(current)), ...(await checkers.audit(current))];
  const budget = new Budget(options.maxModelCalls ?? MAX_MODEL_CALLS);
  const account = openAccount();
  const handFor = (by: PatchWriter, takes: Choose, reader?: Judge) => ({
    mender: new Mender({ writer: by, judge: reader, check: checkAll, budget, account, signal, timeoutMs }),
    usesModel: by.usesModel,
    takes,
    givenUp: new Set<string>(),
  });
  const writing = handFor(writer, shouldPatch, judge);
  const hands = corrector ? [handFor(corrector.writer, corrector.shouldPatch), writing] : [writing];
  // Every patch in it has been validated, so it is the best version so far even when a round is cut short.
  let latest = unrevised(text);

  /** From the end to the start, so that a patch moves no group that is still waiting. */
  async function patchAll(hand: typeof writing, problems: Problem[], stage: Stage, round: number): Promise<void> {
    const { mender, usesModel, givenUp } = hand;
    const { text: found } = latest;
    const groups = groupProblems(found, problems)
      .map((group) => ({
        ...group,
        key: `${group.problems.map(({ rule }) => rule)} ${found.slice(group.start, group.end)}`,
      }))
      .filter(({ key }) => !givenUp.has(key))
      .slice(0, MAX_GROUPS)
      .reverse();
    let untouched = found.length;
    for (const [done, group] of groups.entries()) {
      // A rewritten paragraph took this group with it. The next round looks at it afresh.
      if (overlaps(group, { start: untouched, end: found.length })) continue;
      options.onProgress?.({ stage, round, done, total: groups.length });
      const terms = { ask: stage === "ask" ? ask : undefined, own: ownAfter(own, latest.patches) };
      const mend = (chosen: Problem[]) => mender.mend(latest.text, { ...group, problems: chosen }, terms);
      // Rules have nothing for some problems, and those must not hold back the rest of their sentence.
      const mendable = group.problems.filter(({ suggestions }) => suggestions.length > 0);
      const canMendPart = !usesModel && mendable.length > 0 && mendable.length < group.problems.length;
      const patch = (await mend(group.problems)) ?? (canMendPart ? await mend(mendable) : null);
      if (!patch) givenUp.add(group.key);
      else {
        latest = withPatch(latest, patch);
        untouched = patch.start;
      }
    }
  }

  const identify = ({ rule, quote }: Problem) => `${rule} ${quote}`;
  async function runRound(round: number): Promise<RevisedText> {
    async function sweep(stage: keyof Checkers, draftWide: boolean): Promise<void> {
      for (const hand of hands) {
        const problems = (await checkers[stage](latest.text)).filter(
          (one) => DRAFT_WIDE_RULES.has(one.rule) === draftWide && hand.takes(one, latest),
        );
        await patchAll(hand, problems, stage, round);
      }
    }
    await sweep("verify", false);
    await sweep("audit", false);
    // Length comes last: what went for being untrue need not be cut from what is true.
    await sweep("verify", true);
    return latest;
  }

  let asking = ask;
  const { status, iterations, error } = await runLoop<RevisedText, Problem>(
    {
      name: "revise",
      maxIterations: MAX_ROUNDS,
      budget,
      paidBy: "fix",
      signal,
      identify,
      check: async (state) => [
        ...(asking?.problems ?? []),
        ...(await checkAll(state.text)).filter((one) => hands.some(({ takes }) => takes(one, state))),
      ],
      async fix(_state, _problems, round) {
        if (asking) await patchAll(writing, asking.problems, "ask", round);
        asking = undefined;
        return runRound(round);
      },
    },
    latest,
  );
  if (error !== undefined && !isUserError(error)) throw error;

  const problems = (await checkAll(latest.text)).sort((a, b) => a.start - b.start);
  const stats = { ...account, status, rounds: iterations };
  return { text: latest.text, patches: latest.patches, problems, stats, ...(error && { failure: error }) };
}

// The validator checks the text before and after each patch, and the one after is the next patch's before.
const REMEMBERED_TEXTS = 4;

function remembering(check: Checker): Checker {
  const recent = new Map<string, ReturnType<Checker>>();
  return (text) => {
    const problems = recent.get(text) ?? check(text);
    recent.delete(text);
    recent.set(text, problems);
    for (const oldest of [...recent.keys()].slice(0, -REMEMBERED_TEXTS)) recent.delete(oldest);
    return problems;
  };
}
