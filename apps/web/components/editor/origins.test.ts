import { history, redo, undo } from "@codemirror/commands";
import { EditorState, type StateCommand, type TransactionSpec } from "@codemirror/state";
import { coversText, wholeTextFrom } from "@sincerely/prose";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { insertedBy, noteCopy, originsOf, setOrigins, trackOrigins } from "./origins";

function editor(text: string) {
  let state = EditorState.create({ doc: text, extensions: [history(), trackOrigins(wholeTextFrom("writer", text))] });
  const apply = (spec: TransactionSpec) => {
    state = state.update(spec).state;
  };
  return {
    apply,
    change: (userEvent: string, from: number, to: number, insert = "") =>
      apply({ changes: { from, to, insert }, userEvent }),
    run: (command: StateCommand) =>
      command({
        state,
        dispatch(transaction) {
          state = transaction.state;
        },
      }),
    text: () => state.doc.toString(),
    origins: () => originsOf(state),
    runs: () => originsOf(state).map(({ start, end, origin }) => `${origin}:${state.sliceDoc(start, end)}`),
  };
}

describe("origin tracking", () => {
  it("tells typed and pasted text from the writer's", () => {
    const draft = editor("I led teams.");
    draft.change("input.type", 2, 5, "ran");
    draft.change("input.paste", 12, 12, " Twice.");
    expect(draft.runs()).toEqual(["writer:I ", "typed:ran", "writer: teams.", "pasted: Twice."]);
  });

  it.each(["patch", "dictated"] as const)("records %s text when the change says so", (origin) => {
    const draft = editor("Hi.");
    draft.apply({ changes: { from: 3, insert: " Bye." }, annotations: insertedBy.of(origin) });
    expect(draft.runs()).toEqual(["writer:Hi.", `${origin}: Bye.`]);
  });

  it("gives deleted words back to the writer on undo, and typed ones to the user on redo", () => {
    const draft = editor("I led teams.");
    draft.change("input.type", 2, 5, "r");
    draft.change("input.type", 3, 3, "a");
    draft.change("input.type", 4, 4, "n");
    while (draft.run(undo));
    expect(draft.runs()).toEqual(["writer:I led teams."]);
    while (draft.run(redo));
    expect(draft.runs()).toEqual(["writer:I ", "typed:ran", "writer: teams."]);
  });

  it("keeps the origins of a passage that is cut and pasted elsewhere", () => {
    const draft = editor("One. Two. ");
    draft.change("input.type", 3, 3, " more");
    draft.change("delete.cut", 0, 10);
    draft.change("input.paste", 5, 5, "One more. ");
    expect(draft.runs()).toEqual(["writer:Two. One", "typed: more", "writer:. "]);
  });

  it("keeps the origins of a passage that is copied or dragged", () => {
    const draft = editor("One. Two. ");
    draft.apply({ effects: noteCopy.of({ start: 0, end: 5 }) });
    draft.change("input.paste", 10, 10, "One. ");
    draft.apply({
      changes: [
        { from: 0, insert: "Two. " },
        { from: 5, to: 10 },
      ],
      userEvent: "move.drop",
    });
    expect(draft.runs()).toEqual(["writer:Two. One. One. "]);
  });

  it("calls other text pasted, even after a cut", () => {
    const draft = editor("One. Two.");
    draft.change("delete.cut", 0, 5);
    draft.change("input.paste", 0, 0, "Six. ");
    expect(draft.runs()).toEqual(["pasted:Six. ", "writer:Two."]);
  });

  it("undoes the loading of another version", () => {
    const draft = editor("Old.");
    draft.apply({
      changes: { from: 0, to: 4, insert: "New." },
      effects: setOrigins.of(wholeTextFrom("typed", "New.")),
    });
    expect(draft.runs()).toEqual(["typed:New."]);
    draft.run(undo);
    expect(draft.runs()).toEqual(["writer:Old."]);
  });

  it("covers the text after any edits, and is the writer's again once all are undone", () => {
    const event = fc.constantFrom("input.type", "input.paste", "delete.cut", "undo", "redo");
    const step = fc.tuple(event, fc.nat(), fc.nat(4), fc.string({ maxLength: 4 }));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
        const draft = editor("Dear team,\nI build things.");
        for (const [name, at, length, insert] of steps) {
          const size = draft.text().length;
          const from = at % (size + 1);
          if (name === "undo" || name === "redo") draft.run({ undo, redo }[name]);
          else draft.change(name, from, Math.min(size, from + length), name === "delete.cut" ? "" : insert);
          expect(coversText(draft.origins(), draft.text())).toBe(true);
        }
        while (draft.run(undo));
        expect(draft.runs()).toEqual(["writer:Dear team,\nI build things."]);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});
