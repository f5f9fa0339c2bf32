import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Range } from "@sincerely/prose";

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

/** The browser stops drawing a selection once the focus moves on, as it does to ask for a change to it. */
export const lastingSelection = EditorView.decorations.compute(["selection"], ({ selection: { main } }) =>
  main.empty ? Decoration.none : Decoration.set(selected.range(main.from, main.to)),
);
