import { proposeChange } from "@sincerely/composer";
import { proposal, withoutFigures } from "@sincerely/composer/editing";
import { type Intent, overlaps, type Problem, type Range } from "@sincerely/core";
import { hasPhrase, isCapitalised, readFigures, tokenize } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { applyPatches } from "@sincerely/prose";
import { askWhich, findPart, type Part } from "./find-part";
import { type Scene, type Step, spelledOut } from "./step";

// With one of these in it, a request names what is to stay as well, and the two may have been mistaken.
const SPEAKS_OF_KEEPING = /\b(?:keep|stays?|remains?)\b(?!.*\b(?:out|off|private|myself|quiet)\b)/i;

/** Takes out what is named and no more. Where more would go with it, the user is asked. */
export async function drop(intent: Intent, scene: Scene): Promise<Step> {
  const { text, selection } = scene;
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
    const cuts = cutsFor(found, scene);
    const isSafe = !found.topic || !(SPEAKS_OF_KEEPING.test(intent.text) || takesMore(cuts, found, scene));
    if (isSafe) problems.push(...cuts);
    else {
      const sentences = found.ranges.map(({ start, end }) => text.slice(start, end));
      const notice = `I can't be sure of taking out “${words}” and nothing else, so I changed nothing for it. Shall the whole sentence go?`;
      doubt = { notice, choices: spelledOut(intent, "part", sentences) };
    }
  }
  return { ...doubt, problems };
}

function cutsFor({ topic, ranges, names }: Part, { text, brief }: Scene): Problem[] {
  const cuts = proposeChange(text, { type: "drop", topic, within: ranges }, brief);
  // A greeting or a postscript is no part of the body.
  if (cuts.length === 0) return ranges.map((range) => cutOf(text, range, ""));
  const [only, another] = ranges;
  const sentence = text.slice(only?.start, only?.end);
  const isLoneFigure = names === "figure" && !another && readFigures(tokenize(sentence)).length === 1;
  const plain = isLoneFigure && withoutFigures(sentence.replace(/\.$/, ""));
  return only && plain ? [cutOf(text, only, `${plain}.`)] : cuts;
}

const cutOf = (text: string, range: Range, rest: string): Problem =>
  proposal(text, range, "ask-drop", "You asked to drop this.", rest);

/** Whether the cuts would lose something that the user did not name. */
function takesMore(cuts: readonly Problem[], { topic, names, ranges }: Part, { text, brief, keep }: Scene): boolean {
  const left = applyPatches(
    text,
    cuts.map((cut) => ({ ...cut, replacement: cut.suggestions[0] ?? "" })),
  );
  if (keep.some((kept) => shareIn(left, kept) < shareIn(text, kept))) return true;
  const whole = cuts.filter((cut) => !cut.suggestions[0] && ranges.some((range) => overlaps(range, cut)));
  const { role } = brief.job;
  if (whole.some(({ quote }) => names === "figure" || (role && quote.includes(role)))) return true;
  // "The bit about X" is a stretch of text, and all that was done at an employer goes with its name.
  const isEmployer = brief.facts.some(({ position }) => position?.employer && shareIn(topic, position.employer) > 0);
  return (
    names === null &&
    !isEmployer &&
    whole.some(({ quote }) => namesIn(quote).some((name) => shareIn(topic, name) === 0 && !hasPhrase(left, name)))
  );
}

/** The runs of capitalised words inside a sentence. */
function namesIn(sentence: string): string[] {
  const marked = tokenize(sentence).map((token, at) => (at > 0 && isCapitalised(token) ? token.text : "|"));
  return marked
    .join(" ")
    .split("|")
    .map((name) => name.trim())
    .filter(Boolean);
}
