import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

class PartialText extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: PartialText): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const span = document.createElement("span");
    span.className = "cm-partial text-muted-foreground italic";
    // It changes every second, and is not part of the draft.
    span.ariaHidden = "true";
    span.textContent = this.text;
    return span;
  }
}

const setPartial = StateEffect.define<string>();

const partial = StateField.define<string>({
  create: () => "",
  update: (text, { effects }) => effects.findLast((effect) => effect.is(setPartial))?.value ?? text,
  provide: (field) =>
    EditorView.decorations.compute([field, "selection", "doc"], (state) => {
      const text = state.field(field);
      if (!text) return Decoration.none;
      const { to } = state.selection.main;
      const gap = (neighbour: string) => (neighbour.trim() ? " " : "");
      const spaced = gap(state.sliceDoc(Math.max(0, to - 1), to)) + text + gap(state.sliceDoc(to, to + 1));
      return Decoration.set(Decoration.widget({ widget: new PartialText(spaced), side: 1 }).range(to));
    }),
});

/** Draws unsettled speech at the cursor, outside the document. */
export function showPartial(view: EditorView, text: string): void {
  if (view.state.field(partial, false) === undefined) view.dispatch({ effects: StateEffect.appendConfig.of(partial) });
  view.dispatch({ effects: setPartial.of(text) });
}
