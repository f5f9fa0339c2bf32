import { proposeChange } from "@sincerely/composer";
import { withoutFigures } from "@sincerely/composer/editing";
import { type Intent, overlaps, type Problem, type Range, withQuote } from "@sincerely/core";
import { hasFigure, termsOf } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { askWhich, findPart, type Part } from "./find-part";
import { type Scene, type Step, spelledOut } from "./step";

export async function drop(intent: Intent, scene: Scene): Promise<Step> {
  const { text, brief, selection } = scene;
  const parts = intent.slots.part ?? (selection ? [""] : []);
  if (parts.length === 0) return { notice: "I can't tell what to take out. Quote a few of its words, or select it." };
  const problems: Problem[] = [];
  let doubt: Step = {};
  for (const words of parts) {
    const found = await findPart(words, scene, { every: true });
    if ("likely" in found) {
      doubt = askWhich(intent, "part", words, found.likely);
      continue;
    }
    const cuts = proposeChange(text, { type: "drop", topic: found.topic, within: found.ranges }, brief);
    // A greeting or a postscript is no part of the body.
    if (cuts.length === 0) cuts.push(...found.ranges.map((range) => cutOf(text, range)));
    const meant = cuts.filter((cut) => found.ranges.some((range) => overlaps(range, cut)));
    const figures = found.names === "figure" ? meant.flatMap((cut) => withoutItsFigures(cut) ?? []) : [];
    const excess = meant.filter((cut) => takesMore(cut, found, scene));
    if (excess.length === 0) problems.push(...cuts);
    else if (figures.length === meant.length) problems.push(...figures);
    else {
      const choices = spelledOut(
        intent,
        "part",
        excess.map(({ quote }) => quote),
      );
      doubt = {
        notice: `I can't take “${words}” out and leave the rest of its sentence, so I changed nothing for it. Shall the whole sentence go?`,
        choices,
      };
    }
  }
  return { ...doubt, problems };
}

const cutOf = (text: string, range: Range): Problem => ({
  category: "voice",
  rule: "ask-drop",
  severity: "warning",
  ...withQuote(text, range),
  message: "You asked to drop this.",
  suggestions: [""],
});

function withoutItsFigures(cut: Problem): Problem | null {
  const plain = hasFigure(cut.quote) && withoutFigures(cut.quote.replace(/\.$/, ""));
  return plain ? { ...cut, suggestions: [`${plain}.`] } : null;
}

/** Whether a whole sentence would go where the user may have meant less. */
function takesMore(
  { quote, suggestions: [rest] }: Problem,
  { topic, names }: Part,
  { text, brief, keep }: Scene,
): boolean {
  if (rest || !topic) return false;
  const namesJob = brief.job.role !== null && quote.includes(brief.job.role);
  const losesEmployer = brief.facts.some(({ position }) => {
    const employer = position?.employer;
    return employer && quote.includes(employer) && text.split(employer).length === 2 && shareIn(topic, employer) === 0;
  });
  const isKept = keep.some((kept) => shareIn(quote, kept) === 1);
  return namesJob || isKept || names === "figure" || (names === null && losesEmployer && termsOf(topic).length === 1);
}
