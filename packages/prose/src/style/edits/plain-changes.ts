import { DESCRIPTORS, type Descriptor, type Habit, isScale, MARKS, type StyleMeasurement } from "@sincerely/core";
import { countMarks } from "../measure-habits";
import { measureStyle } from "../measurement";

// Most of a nudge: more than a reworded sentence or two shifts a letter by chance.
const PLAIN_SHIFT = 0.1;
// Going from few contractions to most, or back.
const PLAIN_CONTRACTION_SHIFT = 0.4;

/** The values that an edit changed for the text as a whole, with the text's measurement after it. */
type PlainChanges = { descriptors: Descriptor[]; habits: Habit[]; after: StyleMeasurement };

/**
 * What shows in the difference and not in any typed word: every dash struck out, the gushing sentences gone, a list
 * made of a paragraph, another sign-off.
 */
export function findPlainChanges(draft: string, userVersion: string): PlainChanges {
  const [before, after] = [measureStyle(draft), measureStyle(userVersion)];
  if (before.words === 0 || after.words === 0) return { descriptors: [], habits: [], after };

  const descriptors = DESCRIPTORS.filter((key) => {
    if (!after.evidence[key]) return false;
    if (isScale(key)) return Math.abs(after.summary[key] - before.summary[key]) >= PLAIN_SHIFT;
    // These two are bands of a rate, which any edit can tip over an edge.
    return key !== "avgSentenceLen" && key !== "jargonLevel" && after.summary[key] !== before.summary[key];
  });
  const struck = MARKS.filter(
    (mark) => mark !== "commas" && countMarks(draft, mark) > 0 && countMarks(userVersion, mark) === 0,
  );
  const swapped = (["greeting", "signOff"] as const).filter((habit) => before.habits[habit] !== after.habits[habit]);
  const [from, to] = [before.habits.contractions, after.habits.contractions];
  const recast = from !== null && to !== null && Math.abs(to - from) >= PLAIN_CONTRACTION_SHIFT;
  return { descriptors, habits: [...struck, ...swapped, ...(recast ? (["contractions"] as const) : [])], after };
}
