import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Range } from "@sincerely/core";

export type PatchMark = Range & { current: boolean };

export const setPatchMarks = StateEffect.define<PatchMark[]>();

const toDecoration = ({ start, end, current }: PatchMark) =>
  Decoration.mark({ class: current ? "cm-patch cm-patch-current" : "cm-patch" }).range(start, end);

/** Highlights the text that has a patch on offer. */
export const patchMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const given = effects.find((effect) => effect.is(setPatchMarks))?.value;
    if (!given) return marks.map(changes);
    return Decoration.set(given.filter(({ start, end }) => end > start).map(toDecoration), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const selected = Decoration.mark({ class: "cm-selected" });
const setBlurred = StateEffect.define<boolean>();

/** The browser stops drawing a selection once the focus moves on, as it does to ask for a change to it. */
export const lastingSelection = StateField.define<boolean>({
  create: () => false,
  update: (blurred, { effects }) => effects.find((effect) => effect.is(setBlurred))?.value ?? blurred,
  provide: (blurred) => [
    EditorView.focusChangeEffect.of((_state, focusing) => setBlurred.of(!focusing)),
    EditorView.decorations.compute([blurred, "selection"], (state) => {
      const { empty, from, to } = state.selection.main;
      return empty || !state.field(blurred) ? Decoration.none : Decoration.set(selected.range(from, to));
    }),
  ],
});
