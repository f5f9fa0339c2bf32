import { invertedEffects } from "@codemirror/commands";
import { Annotation, type EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Origin, OriginRange, Range } from "@sincerely/core";
import { wholeTextFrom } from "@sincerely/prose";

/** The origins of one stretch of the text, counted from that stretch's start. */
const sliceOrigins = (ranges: readonly OriginRange[], { start, end }: Range): OriginRange[] =>
  ranges
    .map((range) => ({ ...range, start: Math.max(range.start, start) - start, end: Math.min(range.end, end) - start }))
    .filter((range) => range.end > range.start);

/** Lays stretches end to end. Neighbours of one origin become one range. */
function joinOrigins(stretches: readonly (readonly OriginRange[])[]): OriginRange[] {
  const joined: OriginRange[] = [];
  for (const { start, end, origin } of stretches.flat()) {
    const last = joined.at(-1);
    const from = last?.end ?? 0;
    if (last?.origin === origin) last.end += end - start;
    else joined.push({ start: from, end: from + end - start, origin });
  }
  return joined;
}

/** Names the origin of a transaction's new text when it is neither typed nor pasted. */
export const insertedBy = Annotation.define<Origin>();
/** Gives the origins of the whole text as it stands after the transaction. */
export const setOrigins = StateEffect.define<OriginRange[]>();
export const noteCopy = StateEffect.define<Range>();

type Passage = { text: string; ranges: OriginRange[] };
/** `clipboard` is what was last cut or copied here. Moving a writer's sentence does not make it the user's. */
type Tracking = { ranges: OriginRange[]; clipboard: Passage | null };

const tracking = StateField.define<Tracking>({
  create: (state) => ({ ranges: wholeTextFrom("typed", state.doc.toString()), clipboard: null }),
  update(before, transaction) {
    const copied = transaction.effects.find((effect) => effect.is(noteCopy))?.value;
    const taken = transaction.isUserEvent("delete.cut") ? removedRange(transaction) : copied;
    const clipboard = taken ? passageAt(transaction.startState, taken) : before.clipboard;
    // Undoing a run of keystrokes replays each one's earlier origins, the oldest last.
    const given = transaction.effects.findLast((effect) => effect.is(setOrigins))?.value;
    return { clipboard, ranges: given ?? (transaction.docChanged ? afterChanges(before, transaction) : before.ranges) };
  },
});

export const originsOf = (state: EditorState): OriginRange[] => state.field(tracking).ranges;

export const trackOrigins = (ranges: OriginRange[]) => [
  tracking.init(() => ({ ranges, clipboard: null })),
  invertedEffects.of(({ docChanged, startState }) => (docChanged ? [setOrigins.of(originsOf(startState))] : [])),
  EditorView.domEventObservers({
    copy(_event, view) {
      const { main } = view.state.selection;
      const { from, to } = main.empty ? view.state.doc.lineAt(main.head) : main;
      view.dispatch({ effects: noteCopy.of({ start: from, end: to }) });
    },
  }),
];

const passageAt = (state: EditorState, range: Range): Passage => ({
  text: state.sliceDoc(range.start, range.end),
  ranges: sliceOrigins(originsOf(state), range),
});

function removedRange({ changes }: Transaction): Range | undefined {
  let removed: Range | undefined;
  changes.iterChangedRanges((start, end) => {
    if (end > start) removed ??= { start, end };
  }, true);
  return removed;
}

function afterChanges({ ranges, clipboard }: Tracking, transaction: Transaction): OriginRange[] {
  const stretches: OriginRange[][] = [];
  let kept = 0;
  transaction.changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    stretches.push(sliceOrigins(ranges, { start: kept, end: from }));
    stretches.push(originsOfInsertion(inserted.toString(), transaction, clipboard));
    kept = to;
  });
  stretches.push(sliceOrigins(ranges, { start: kept, end: transaction.startState.doc.length }));
  return joinOrigins(stretches);
}

function originsOfInsertion(text: string, transaction: Transaction, clipboard: Passage | null): OriginRange[] {
  const named = transaction.annotation(insertedBy);
  if (named) return wholeTextFrom(named, text);

  if (transaction.isUserEvent("move")) {
    const moved = removedRange(transaction);
    return inherit(text, moved ? passageAt(transaction.startState, moved) : null);
  }
  const pasted = transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");
  return pasted ? inherit(text, clipboard) : wholeTextFrom("typed", text);
}

function inherit(text: string, source: Passage | null): OriginRange[] {
  if (text === source?.text) return source.ranges;
  // A line cut or copied with no selection comes back with a line end.
  if (source && text === `${source.text}\n`) return joinOrigins([source.ranges, wholeTextFrom("typed", "\n")]);
  return wholeTextFrom("pasted", text);
}
