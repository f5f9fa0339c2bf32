// Scores the forms that the writer acts on against data/held-out.tsv, which no model was fitted on.

import { formsOf } from "../src/grammar/line-form";
import { asTyped, readLines } from "./examples";

const LINES_OF_A_JOB = 5;
// "I cut waste" is right in either tense.
const leadOf = (form = ""): string | undefined => ({ past: "I", present: "I", state: "I am" })[form];

const lines = readLines("held-out");
const forms = lines.flatMap((_, at) =>
  at % LINES_OF_A_JOB === 0 ? formsOf(lines.slice(at, at + LINES_OF_A_JOB).map(({ text }) => asTyped(text))) : [],
);
const scored = lines.map(({ label, text }, at) => ({
  lead: leadOf(forms[at]),
  wanted: leadOf(label),
  isClipped: asTyped(text) !== text,
}));
const said = scored.filter(({ lead }) => lead);
const counts = {
  lines: lines.length,
  "that could be sentences": scored.filter(({ wanted, isClipped }) => wanted && !isClipped).length,
  "made sentences": said.length,
  "of those, lacking an article": said.filter(({ lead, wanted, isClipped }) => lead === wanted && isClipped).length,
  "of those, of the wrong form": said.filter(({ lead, wanted }) => lead !== wanted).length,
};
process.stdout.write(`${JSON.stringify(counts, null, 2)}\n`);
