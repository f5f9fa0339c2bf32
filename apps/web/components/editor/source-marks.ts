import { StateEffect, StateField } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Fact, Range } from "@sincerely/core";
import { showFact } from "../profile/date-text";
import { placeOf } from "./problem-wording";
import { tooltipContent } from "./tooltip-content";

export type SupportedSentence = Range & { facts: Fact[] };

export const setSources = StateEffect.define<SupportedSentence[]>();

/** A sentence that is edited has no source until it has been checked again. */
export const sourceField = StateField.define<SupportedSentence[]>({
  create: () => [],
  update(sentences, { effects, changes }) {
    const given = effects.find((effect) => effect.is(setSources))?.value;
    if (given || changes.empty) return given ?? sentences;
    return sentences
      .filter(({ start, end }) => !changes.touchesRange(start + 1, end - 1))
      .map(({ start, end, facts }) => ({ start: changes.mapPos(start, 1), end: changes.mapPos(end, -1), facts }));
  },
});

export const sourceTooltip = hoverTooltip(
  ({ state }, position) => {
    const sentence = state.field(sourceField).find(({ start, end }) => start <= position && position < end);
    if (!sentence?.facts.length) return null;
    const passages = sentence.facts.map((fact) => ({ caption: placeOf(fact), text: showFact(fact) }));
    const create = () => ({ dom: tooltipContent(passages, "cm-source") });
    return { pos: sentence.start, end: sentence.end, above: true, create };
  },
  { hideOnChange: true },
);
