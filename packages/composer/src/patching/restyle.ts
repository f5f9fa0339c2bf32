import { type Brief, NUDGES, type Nudge, type Problem } from "@sincerely/core";
import { hasFigure, mendArticles, upperFirst } from "@sincerely/english";
import { countWords } from "@sincerely/prose";
import { withoutFigures } from "../grammar/figures";
import { voiceOf } from "../letter/voice";
import { restyleGreeting, restyleSignOff } from "./address";
import { asBullets, asProse } from "./bullets";
import { type BodySentence, BULLET, type Edit, proposal, readParts } from "./passages";
import { factToldBy, restate } from "./restate";
import { REWORDINGS } from "./rewordings";
import { join, split } from "./split-join";

// A shorter sentence is not worth splitting.
const LONG_SENTENCE = 16;
// Only a sentence that tells one fact and little else can be swapped for that fact.
const SAME_FACT = 0.6;

/** Every edit that rules can make in the direction of a nudge. */
export function proposeRestyle(text: string, nudge: Nudge, brief: Brief): Problem[] {
  const { greeting, body, signOff } = readParts(text);
  const { allows } = voiceOf(brief, "", {});
  const message = `You asked for: ${NUDGES[nudge].label.toLowerCase()}.`;
  return [
    ...(greeting ? [{ ...greeting, next: restyleGreeting(greeting.text, nudge) }] : []),
    ...editsOf(body, nudge, brief),
    ...(signOff ? [{ ...signOff, next: restyleSignOff(signOff.text, nudge) }] : []),
  ]
    .filter(
      ({ start, end, next }) => next !== text.slice(start, end) && (allows(next) || !allows(text.slice(start, end))),
    )
    .map((edit) => proposal(text, edit, `ask-${nudge}`, message, edit.next));
}

function editsOf(body: readonly BodySentence[], nudge: Nudge, brief: Brief): Edit[] {
  if (nudge === "more-bullets") return asBullets(body, brief);
  if (nudge === "fewer-bullets") return asProse(body, brief);
  if (nudge === "less-concise") return joined(body);
  return body.map((sentence, at) => ({
    ...sentence,
    next: restyleSentence(sentence.text, nudge, brief, body[at - 1]?.text),
  }));
}

function joined(body: readonly BodySentence[]): Edit[] {
  const edits: Edit[] = [];
  for (const [at, second] of body.entries()) {
    const first = body[at - 1];
    const next = first?.line === second.line && edits.at(-1)?.end !== first.end && join(first.text, second.text);
    if (first && next) edits.push({ start: first.start, end: second.end, next });
  }
  return edits;
}

export function restyleSentence(sentence: string, nudge: Nudge, brief: Brief, before = ""): string {
  const worded = (REWORDINGS[nudge] ?? []).reduce(reword, sentence);
  switch (nudge) {
    case "more-formal":
    case "less-warm":
      return worded.replace(/!+$/, ".");
    case "more-concise":
      return (countWords(worded) >= LONG_SENTENCE && split(worded)) || worded;
    case "fewer-numbers":
      if (!/\b(?:I|[Mm]y)\b/.test(sentence) || /\ba (?:dozen|hundred|thousand|million)\b/.test(sentence))
        return sentence;

      return withoutFigures(sentence.replace(/\.$/, ""))?.concat(sentence.endsWith(".") ? "." : "") ?? sentence;
    case "more-numbers": {
      const fact = !hasFigure(sentence) && factToldBy(sentence, brief, SAME_FACT);
      const told = fact && hasFigure(fact.text) && restate(fact, { ...brief, style: undefined }, before);
      return told ? (BULLET.exec(sentence)?.[0] ?? "") + told : sentence;
    }
    default:
      return worded;
  }
}

function reword(sentence: string, [pattern, replacement]: readonly [string, string]): string {
  const phrase = new RegExp(`(?<![\\w'’-])(?:${pattern})(?![\\w'’-])`, "gi");
  const reworded = sentence.replace(phrase, (match: string, ...groups: unknown[]) => {
    const filled = replacement.replace(/\$(\d)/g, (_, group) => `${groups[group - 1] ?? ""}`);
    const typeset = sentence.includes("’") ? filled.replaceAll("'", "’") : filled;
    return /^[A-Z]/.test(match) && (sentence.startsWith(match) || !/^I\b/.test(match)) ? upperFirst(typeset) : typeset;
  });
  return reworded !== sentence && mendArticles(sentence) === sentence ? mendArticles(reworded) : reworded;
}
