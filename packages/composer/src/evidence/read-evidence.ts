import type { Brief, Fact } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { type Clause, type Reading, toClauses } from "../grammar/clause";
import { withoutFigures } from "../grammar/figures";
import { tidy, withoutFullStop } from "../grammar/tidy";
import type { Voice } from "../letter/voice";
import { NOT_HELD, PRIVATE_LINE, PRIVATE_SECTION } from "./cues";
import { isCurrent, latestPlace, samePlace } from "./timeline";

/** A fact that can be told as something the author did. */
export type Evidence = { fact: Fact; clauses: Clause[]; ended: boolean };

// Longer than this is a paragraph that lost its full stops.
const LONGEST_LINE = 600;
const LONGEST_CLAUSE_WORDS = 55;
const MOST_CLAUSES = 3;

const ABOUT_EMPLOYER = /^(?!.*\b(?:I|[Mm]y)\b).{2,50}? (?:is|was) (?:an?|the|one of) /;
const PROJECT_LINE = /^([^:–,(]{2,40}?)(?: \([^()]*\))?(?::| –|,) ((?:an?|the) .+)$/i;
const TOOLS_ASIDE = / \((?:[A-Z][\w.+#/ ]*(?:, )?){1,8}\)|,? (?:using|via) (?:[A-Z][\w.+#/]*(?:,? and |, | )?){1,8}$/g;

/** Every fact that makes a grammatical sentence in this voice. */
export function readEvidence(brief: Brief, reading: Omit<Reading, "ended">, voice: Voice): Evidence[] {
  const latest = latestPlace(brief.facts);
  return brief.facts.flatMap((fact) => {
    if (fact.text.length > LONGEST_LINE || PRIVATE_LINE.test(fact.text)) return [];
    const { position } = fact;
    // With no end date, only the latest position is taken to be going on.
    const ended =
      position !== null && !isCurrent(position, brief.today) && !(position.end === null && samePlace(position, latest));
    const clauses = clausesOf(fact, { ...reading, ended })
      .slice(0, MOST_CLAUSES)
      .map((clause) => restyle(clause, voice));
    const isUsable = clauses.every(({ text }) => voice.allows(text) && countWords(text) <= LONGEST_CLAUSE_WORDS);
    return clauses.length > 0 && isUsable ? [{ fact, clauses, ended }] : [];
  });
}

function clausesOf(fact: Fact, reading: Reading): Clause[] {
  if (fact.kind === "achievement") {
    const isToolList = /^(?:tech\w*|tools|stack|environment|skills|keywords)\b[\w ]{0,12}:/i.test(fact.text);
    const clauses = isToolList ? [] : toClauses(fact.text, reading);
    const describesEmployer = clauses[0]?.shape === "statement" && ABOUT_EMPLOYER.test(fact.text);
    return describesEmployer ? [] : clauses;
  }
  const isLoose = fact.kind === "other" || fact.kind === "note" || fact.kind === "education";
  if (!isLoose || PRIVATE_SECTION.test(fact.section ?? "") || NOT_HELD.test(fact.text)) return [];
  const [, name, description] = (/project/i.test(fact.section ?? "") && PROJECT_LINE.exec(tidy(fact.text))) || [];
  if (name && description) {
    const [first = "", ...rest] = withoutFullStop(description).split(/[.;] /);
    const text = `one of my projects is ${name}, ${first.charAt(0).toLowerCase()}${first.slice(1)}`;
    return [{ shape: "statement", text }, ...toClauses(rest.join("; "), reading)];
  }
  // Outside a position, a line with no verb of its own is a heading, a date or a list.
  const clauses = toClauses(fact.text, reading);
  const [first] = clauses;
  const isTitle =
    /^\S+ \p{Lu}\p{Ll}+,? \p{Lu}|\||\b(?:19|20)\d\d\)?$/u.test(fact.text) ||
    (fact.kind !== "note" && /^am (?!the author)/.test(first?.text ?? ""));
  const isSentence = first?.shape === "action" || (first?.shape === "statement" && /\bI\b/.test(first.text));
  const isDeed = fact.kind !== "education" || /^\w+(?:ed|ilt|ote|on)\b/.test(fact.text);
  return isSentence && isDeed && !isTitle && countWords(fact.text) > 3 ? clauses : [];
}

function restyle(clause: Clause, { style }: Voice): Clause {
  const text = style.jargonLevel === "low" ? clause.text.replace(TOOLS_ASIDE, "") : clause.text;
  return { ...clause, text: style.usesMetrics ? text : (withoutFigures(text) ?? text) };
}
