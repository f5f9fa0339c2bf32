import type { Brief, Change, LengthLimit, Problem } from "@sincerely/core";
import { hasFigure } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import { lengthIn, REFERS_BACK } from "@sincerely/prose";
import { mentionsOf } from "./drop";
import { withoutTail } from "./excise";
import { type BodySentence, BULLET, proposal, readParts } from "./passages";
import { continues, dependsOn, setsPlaceFor } from "./references";
import { factToldBy, namesEmployer } from "./restate";

// What a sentence is worth.  The opening, which names the role, is never cut.
const WORTH = { fact: 1, figure: 0.4, post: 3, company: 0.4, employer: 0.5, close: 1.3, opening: 9 } as const;
const TELLS_FACT = 0.25;
// A sentence that shares more than this with the post is only repeating it.
const MOST_RELATED = 0.15;

type Part = BodySentence & { worth: number; size: number; leans: "sentence" | "place" | null };

/** Cuts just enough of what can best be spared. Proposes nothing when no choice of sentences would fit. */
export function proposeFit(
  text: string,
  { limit: { max, unit }, keep = [], own = [] }: Extract<Change, { type: "fit" }>,
  brief: Brief,
): Problem[] {
  const length = lengthIn(unit, text);
  let excess = length - max;
  if (excess <= 0) return [];
  const parts = weigh(readParts(text).body, unit, brief).map((part) =>
    keep.some((topic) => mentionsOf(topic, part.text).length > 0) ? { ...part, worth: WORTH.opening } : part,
  );
  const isOwn = (part: Part) => Number(own.includes(part.text));
  const kept = [...parts];
  const cuts: Part[] = [];
  const problems: Problem[] = [];
  const why = `It runs to ${length} ${unit} and should have at most ${max}.`;

  while (excess > 0) {
    const [least] = kept
      .filter((part, at) => canGo(part, kept[at - 1], kept[at + 1]))
      .sort((a, b) => isOwn(a) - isOwn(b) || a.worth - b.worth);
    const trimmable = kept.filter((part) => !least || isOwn(part) <= isOwn(least));
    const trim = (!least || least.worth >= WORTH.fact) && findTrim(trimmable, excess, unit);
    if (trim) {
      problems.push(
        proposal(text, trim.part, "over-limit", `${why} The sentence stands without its ending.`, trim.rest),
      );
      excess -= trim.saved;
    } else if (least && kept.length > 1) {
      kept.splice(kept.indexOf(least), 1);
      cuts.push(least);
      excess -= least.size;
    } else return [];
  }
  // The last cut may have made room for an earlier one, if that one stands by itself.
  for (const part of cuts.reverse()) {
    const previous = parts[parts.indexOf(part) - 1];
    const lostItsLead = previous?.line === part.line && !kept.includes(previous);
    if (part.size <= -excess && !part.leans && !lostItsLead && !part.text.endsWith(":")) excess += part.size;
    else {
      const reason =
        part.worth < WORTH.fact ? "This tells none of your achievements." : "Of what is left, this can best be spared.";
      problems.push(proposal(text, part, "over-limit", `${why} ${reason}`, ""));
    }
  }
  return problems.sort((a, b) => a.start - b.start);
}

function canGo(part: Part, previous: Part | undefined, next: Part | undefined): boolean {
  if (part.worth >= WORTH.opening) return false;
  if (part.text.endsWith(":")) return !BULLET.test(next?.text ?? "");
  if (!next?.leans || (next.leans === "sentence" && next.start > part.end + 2)) return true;
  return next.leans === "place" && part.leans === "place" && previous !== undefined;
}

/** The least valued sentence whose ending alone is enough to cut. */
function findTrim(parts: readonly Part[], excess: number, unit: LengthLimit["unit"]) {
  return parts
    .toSorted((a, b) => a.worth - b.worth)
    .flatMap((part) => {
      const rest = withoutTail(part.text);
      const saved = rest ? lengthIn(unit, part.text) - lengthIn(unit, rest) : 0;
      const ending = part.text.slice(rest?.length);
      return rest && saved >= excess && !hasFigure(ending) && (part.worth < WORTH.opening || parts.length === 1)
        ? [{ part, rest, saved }]
        : [];
    })[0];
}

function weigh(body: readonly BodySentence[], unit: LengthLimit["unit"], brief: Brief): Part[] {
  const { role, company, text: post } = brief.job;
  const naming = body.find(({ text }) => role && text.toLowerCase().includes(role.toLowerCase())) ?? body[0];
  const close =
    body.findLast(({ text }) =>
      /\b(?:welcome|look forward|talk|speak|discuss|chat|interview|conversation)\b/.test(text),
    ) ?? body.at(-1);
  let place = "";
  return body.map((sentence, at): Part => {
    const { text } = sentence;
    const follows = body[at - 1]?.line === sentence.line;
    if (!follows) place = "";
    const hasPlace =
      REFERS_BACK.test(text) || (follows && (/^I (?:\w+ )?also\b/.test(text) || setsPlaceFor(place, text, brief)));
    if (namesEmployer(text, brief)) place = text;
    const worth =
      (factToldBy(text, brief, TELLS_FACT) ? WORTH.fact + (hasFigure(text) ? WORTH.figure : 0) : 0) +
      WORTH.post * Math.min(relatedness(text, post), MOST_RELATED) +
      (company && text.includes(company) ? WORTH.company : 0) +
      (place === text ? WORTH.employer : 0) +
      (sentence === close ? WORTH.close : 0) +
      (sentence === naming ? WORTH.opening : 0);
    // A sentence takes a space with it.
    const size = lengthIn(unit, `${text} `);
    const goesOn = continues(text) || (follows && dependsOn(body[at - 1]?.text ?? "", text));
    return { ...sentence, worth, size, leans: goesOn ? "sentence" : hasPlace ? "place" : null };
  });
}
