import { Decoration, EditorView } from "@codemirror/view";

const LIST_MARKER = /^[-*•–] /;

const listLine = Decoration.line({ class: "cm-list-line" });

/** Marks the items of a list, so that one that wraps can hang from its marker as it does in a download. */
export const listLines = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(lines.filter(({ text }) => LIST_MARKER.test(text)).map(({ from }) => listLine.range(from)));
});
