import { hashOf, type Problem, type Range } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";
import { adjusted, type BlockState, CONFIDENCE, MAX_PASSES, splitBlocks, statusOf, typedBlock } from "./block";
import { type Decisions, keyOf, reversalOf, withFindings } from "./findings";

/** The issues that an edit did not touch, in their new places. */
const issuesAround = (issues: readonly Problem[], { start, end }: Range, growth: number): Problem[] =>
  issues.flatMap((issue) => {
    if (issue.end <= start) return [issue];
    return issue.start >= end ? [{ ...issue, start: issue.start + growth, end: issue.end + growth }] : [];
  });

/** The part of `before` that differs from `after`, and a character more on each side, since a word may have grown. */
function changedRange(before: string, after: string): Range {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head - 1, end: before.length - tail + 1 };
}

/** The blocks of a new text. One whose text is unchanged keeps its state, wherever it has moved. */
function retype(blocks: readonly BlockState[], text: string, newId: () => number): BlockState[] {
  const byText = new Map<string, BlockState[]>();
  for (const block of blocks) byText.set(block.text, [...(byText.get(block.text) ?? []), block]);
  const parts = splitBlocks(text).map((part) => ({ ...part, same: byText.get(part.text)?.shift() }));
  const kept = new Set(parts.map(({ same }) => same));
  const changed = blocks.filter((block) => !kept.has(block));

  return parts.map(({ same, start, text: now }) => {
    if (same) return { ...same, start };
    const old = changed.shift();
    if (!old) return typedBlock({ id: newId(), start, text: now, version: 1, issues: [] });
    const issues = issuesAround(old.issues, changedRange(old.text, now), now.length - old.text.length);
    return typedBlock({ id: old.id, start, text: now, version: old.version + 1, issues });
  });
}

/** One call about one block. */
export type Request = { id: number; kind: "analyse" | "verify"; blockId: number; version: number; text: string };

export type Machine = Decisions & {
  text: string;
  blocks: BlockState[];
  inFlight: Request[];
  /** A pause lets analysis start. Idleness also lets the sweep. */
  user: "typing" | "paused" | "idle";
  nextId: number;
};

export type MachineEvent =
  | { type: "type"; text: string }
  /** The issue's offsets are in the whole text. */
  | { type: "accept"; issue: Problem; replacement: string }
  | { type: "ignore"; issue: Problem }
  | { type: "pause" }
  | { type: "idle" }
  /** Asks again about the blocks that could not be checked. */
  | { type: "retry" }
  /** Null `issues` is a call that failed. */
  | { type: "reply"; requestId: number; issues: Problem[] | null };

type Step = { machine: Machine; start: Request[]; cancel: Request[] };

// Enough to keep a checker busy, and few enough that a cancelled sweep wastes little.
const MAX_IN_FLIGHT = 2;

export const EMPTY_MACHINE: Machine = {
  text: "",
  blocks: [],
  inFlight: [],
  user: "idle",
  nextId: 1,
  ignored: [],
  reversals: [],
};

/** The whole stability pass. Timers and requests are the caller's. */
export function advance(before: Machine, event: MachineEvent): Step {
  const changed = apply(before, event);
  const isEdit = changed.text !== before.text;
  const isCurrent = ({ blockId, version }: Request) =>
    changed.blocks.some((block) => block.id === blockId && block.version === version);
  const cancel = changed.inFlight.filter((request) => !isCurrent(request) || (isEdit && request.kind === "verify"));
  const inFlight = changed.inFlight.filter((request) => !cancel.includes(request));

  const start = dueBlocks(changed)
    .filter(({ id }) => !inFlight.some(({ blockId }) => blockId === id))
    .slice(0, MAX_IN_FLIGHT - inFlight.length)
    .map(
      ({ id, dirty, version, text }, index): Request => ({
        id: changed.nextId + index,
        kind: dirty ? "analyse" : "verify",
        blockId: id,
        version,
        text,
      }),
    );
  return {
    machine: { ...changed, inFlight: [...inFlight, ...start], nextId: changed.nextId + start.length },
    start,
    cancel,
  };
}

function dueBlocks({ blocks, user }: Machine): BlockState[] {
  const dirty = blocks.filter((block) => block.dirty);
  if (user === "typing") return [];
  if (dirty.length > 0 || user !== "idle" || blocks.some(({ issues }) => issues.length > 0)) return dirty;
  return blocks.filter((block) => statusOf(block) === "unverified");
}

function apply(machine: Machine, event: MachineEvent): Machine {
  const { blocks } = machine;
  switch (event.type) {
    case "type": {
      if (event.text === machine.text) return machine;
      let { nextId } = machine;
      const retyped = retype(blocks, event.text, () => nextId++);
      return { ...machine, text: event.text, blocks: retyped, user: "typing", nextId };
    }
    case "accept":
      return accept(machine, event.issue, event.replacement);
    case "ignore": {
      const key = keyOf(event.issue);
      const without = (block: BlockState) => {
        const issues = block.issues.filter((issue) => keyOf(issue) !== key);
        return issues.length < block.issues.length ? { ...block, issues, ignoredAny: true } : block;
      };
      return { ...machine, ignored: [...machine.ignored, key], blocks: blocks.map(without) };
    }
    case "pause":
      return machine.user === "typing" ? { ...machine, user: "paused" } : machine;
    case "idle":
      return { ...machine, user: "idle" };
    case "retry":
      return {
        ...machine,
        blocks: blocks.map((block) => (block.failed ? { ...block, failed: false, dirty: "typed" } : block)),
      };
    case "reply": {
      // A cancelled request is no longer in flight, so its late reply ends here.
      const request = machine.inFlight.find(({ id }) => id === event.requestId);
      if (!request) return machine;
      const answer = (block: BlockState) =>
        block.id === request.blockId ? withFindings(block, request.kind, event.issues, machine) : block;
      return {
        ...machine,
        inFlight: machine.inFlight.filter((other) => other !== request),
        blocks: blocks.map(answer),
      };
    }
  }
}

function accept(machine: Machine, issue: Problem, replacement: string): Machine {
  const block = machine.blocks.find(({ start, text }) => start <= issue.start && issue.end <= start + text.length);
  if (!block || replacement === issue.quote || machine.text.slice(issue.start, issue.end) !== issue.quote)
    return machine;

  const patch = { start: issue.start - block.start, end: issue.end - block.start, quote: issue.quote, replacement };
  const growth = replacement.length - issue.quote.length;
  const text = applyPatches(block.text, [patch]);
  const issues = issuesAround(block.issues, patch, growth);
  const appliedAll = issues.length === 0 && !block.ignoredAny;
  const fixed: BlockState = {
    ...block,
    text,
    hash: hashOf(text),
    issues,
    version: block.version + 1,
    confidence: adjusted(block.confidence, appliedAll ? CONFIDENCE.appliedAll : 0),
    // At the bound it is not analysed again, or a checker that always finds something would never stop.
    dirty: block.dirty ?? (block.passes < MAX_PASSES ? "accepted" : null),
    verified: false,
    earlier: [...block.earlier, block.hash],
  };
  return {
    ...machine,
    text: applyPatches(machine.text, [{ ...issue, replacement }]),
    blocks: machine.blocks.map((other) =>
      other === block ? fixed : other.start > block.start ? { ...other, start: other.start + growth } : other,
    ),
    reversals: [...machine.reversals, reversalOf(issue.quote, replacement)],
    user: "paused",
  };
}

/** Every open issue, with offsets in the whole text. */
export const openIssues = ({ blocks }: Machine): Problem[] =>
  blocks.flatMap(({ start, issues }) =>
    issues.map((issue) => ({ ...issue, start: start + issue.start, end: start + issue.end })),
  );
