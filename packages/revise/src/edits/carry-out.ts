import { composer } from "@sincerely/composer";
import { readPlace } from "@sincerely/composer/editing";
import { hasModel, type Intent } from "@sincerely/core";
import { lengthIn } from "@sincerely/prose";
import { joinAccounts, openAccount, REASONS } from "../loop/account";
import { ownAfter } from "../loop/own-sentences";
import { type ExplainedPatch, unrevised, withPatch } from "../loop/revised-text";
import { patchesBetween } from "../place/patches-between";
import type { OpenDesk, Outcome, ReviseOrder } from "./desk";
import { type Plan, planEdit } from "./plan-edit";
import { OUT_OF_BUDGET, repair, selectionIn } from "./repair";

/** Carries out each request in turn, on the text that the one before it left. */
export async function carryOut(
  text: string,
  intents: readonly Intent[],
  order: ReviseOrder,
  desk: OpenDesk,
): Promise<Outcome> {
  const kept = intents.flatMap(({ kind, slots }) => (kind === "keep" ? (slots.part ?? []) : []));
  const keep = kept.map((words) => readPlace(words, text).topic);
  // A length is of the text with all else done to it.
  const inTurn = intents
    .filter(({ kind }) => kind !== "keep")
    .sort((a, b) => Number(a.kind === "shorter") - Number(b.kind === "shorter"));

  let revised = unrevised(text);
  const outcome: Omit<Outcome, "text" | "patches"> = {
    stats: { ...openAccount(), status: "passed", rounds: 0 },
    notices: [],
  };
  for (const intent of inTurn) {
    const selection = order.selection && selectionIn(order.selection, revised);
    const own = ownAfter(order.own ?? [], revised.patches);
    const plan = await planEdit(intent, { ...desk, text: revised.text, selection, keep }, hasModel(desk.writer));
    const { patches, notices, stats, failure } = await follow(plan, revised.text, { ...order, own }, desk);
    revised = patches.reduceRight(withPatch, revised);
    outcome.notices.push(...(plan.notice ? [plan.notice] : []), ...notices);
    outcome.choices ??= plan.choices;
    if (plan.facts) outcome.facts = [...(outcome.facts ?? []), ...plan.facts];
    if (stats) outcome.stats = joinAccounts(outcome.stats, stats);
    if (failure) return { ...outcome, failure, text: revised.text, patches: revised.patches };
  }
  return { ...outcome, text: revised.text, patches: revised.patches };
}

type Followed = Pick<Outcome, "patches" | "notices"> & Partial<Pick<Outcome, "stats" | "failure">>;

async function follow(plan: Plan, text: string, order: ReviseOrder, desk: OpenDesk): Promise<Followed> {
  const { target, problems: asked, idle } = plan;
  if (target) {
    const patches = patchesBetween(text, target.text).map(
      (patch): ExplainedPatch => ({ ...patch, reasons: [target.reason], rules: ["ask"] }),
    );
    return { patches, notices: patches.length > 0 || plan.notice ? [] : ["The draft reads that way already."] };
  }
  if (!plan.repair && !asked?.length) return { patches: [], notices: idle ? [idle] : [] };

  const job = plan.repair ?? { asked, wants: () => false, mayCutOwn: true };
  const revision = await repair(text, job, order, { ...desk, writer: plan.byModel ? desk.writer : composer });
  const { patches, stats, failure } = revision;
  const limit = job.fit?.limit;
  const isShort = limit ? lengthIn(limit.unit, revision.text) > limit.max : patches.length === 0;
  const lost = stats.outcomes.filter(({ group }) =>
    stats.outcomes.every((other) => other.group !== group || other.outcome === "dropped"),
  );
  const [first] = lost;
  const isAnyLost = asked && first && first.reason !== "declined" && !failure;
  const count = new Set(lost.map(({ group }) => group)).size;
  const notices = [
    isAnyLost ? `I left ${count} of the changes out. ${REASONS[first.reason]}` : isShort && !failure && idle,
    stats.status === "out-of-budget" && OUT_OF_BUDGET,
    failure?.message,
  ];
  return { patches, stats, failure, notices: notices.filter((notice) => typeof notice === "string") };
}
