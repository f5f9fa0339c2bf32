import { type EditReply, type EditRequest, isUserError, type LengthLimit, MAX_DRAFT_CHARACTERS } from "@sincerely/core";
import { affirmedIn } from "@sincerely/intents";
import { applyPatches, lengthIn } from "@sincerely/prose";
import { openAccount, timed } from "../loop/account";
import type { ExplainedPatch } from "../loop/revised-text";
import { patchesBetween } from "../place/patches-between";
import type { OpenDesk, Outcome, ReviseOrder } from "./desk";
import { vet } from "./vet";

const LONGEST_QUOTE = 90;
// With the chat's own call, an edit costs three at most.
const MAX_TRIES = 2;

const excerpt = (words: string) =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).trim()}…` : words.trim();

/**
 * Has a model edit the whole draft, and turns the difference into validated patches. A try with a fault is made once more.
 * Null when the writer cannot take the whole draft.
 */
export async function editWhole(
  text: string,
  order: ReviseOrder & { ask: string },
  { limit, isProofreading }: { limit: LengthLimit | null; isProofreading: boolean },
  desk: OpenDesk,
): Promise<Outcome | null> {
  const { ask, instruction, selection, signal, earlier = [], own = [] } = order;
  const request: EditRequest = {
    text,
    ask,
    instruction,
    earlier,
    own,
    selected: selection && text.slice(selection.start, selection.end),
  };
  const account = openAccount();
  const task = { said: [...earlier, ask].map(affirmedIn), selection, isProofreading };

  async function review({ text: target, note }: EditReply, attempt: number) {
    const offered = patchesBetween(text, target.slice(0, MAX_DRAFT_CHARACTERS));
    const verdicts = await vet(text, offered, task, desk.meaning);
    const patches = offered
      .filter((_, at) => verdicts[at]?.reason === "valid")
      .map(
        (patch): ExplainedPatch => ({
          ...patch,
          reasons: [`You asked: ${excerpt(instruction ?? ask)}`],
          rules: ["ask"],
        }),
      );
    const faults = verdicts.flatMap(({ reason, why }, at) => {
      const { quote = "", replacement = "" } = offered[at] ?? {};
      const outcome = reason === "valid" ? "kept" : "dropped";
      account.outcomes.push({ group: at + 1, rules: ["ask"], scope: "sentence", attempt, outcome, reason });
      return reason === "valid" ? [] : `I dropped one change, “${excerpt(replacement || quote)}”. ${why}`;
    });
    const result = applyPatches(text, patches);
    const length = limit && lengthIn(limit.unit, result);
    if (limit && length && length > limit.max && offered.length > 0)
      faults.push(`That leaves it at ${length} ${limit.unit}, which is over ${limit.max}.`);
    return { text: result, patches, notices: faults, note, target };
  }

  const tries: Awaited<ReturnType<typeof review>>[] = [];
  for (let attempt = 1; attempt <= MAX_TRIES; attempt++) {
    order.onProgress?.({ stage: "ask", round: attempt, done: 0, total: 1 });
    const [last] = tries;
    const failure = last && { text: last.target, faults: last.notices };
    const reply = await timed(account.generation, async () =>
      desk.writer.edit?.({ ...desk.brief, limit }, { ...request, failure }, { signal }),
    ).catch((error: unknown) => {
      // What the first try gave still stands.
      if (last && isUserError(error)) return null;
      throw error;
    });
    if (!reply) break;
    account.generation.calls += 1;
    account.generation.tokens += reply.tokens ?? 0;
    tries.unshift(await timed(account.validation, () => review(reply, attempt)));
    if (tries[0]?.notices.length === 0) break;
  }

  const [best] = tries.toSorted((a, b) => a.notices.length - b.notices.length);
  if (!best) return null;
  const { target: _target, note, notices, ...made } = best;
  const stats = { ...account, status: notices.length > 0 ? "stalled" : "passed", rounds: tries.length } as const;
  // The note speaks of all that the model wrote, so it is true only when all of that is on offer.
  return { ...made, stats, notices, ...(notices.length === 0 && note && { note }) };
}
