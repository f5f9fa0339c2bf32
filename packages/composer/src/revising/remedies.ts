import { type Brief, type Fact, relatedness } from "@sincerely/documents";
import type { Problem } from "@sincerely/prose";
import { withoutFigures } from "../grammar/figures";
import { excise } from "./excise";
import { BULLET } from "./passages";
import { factToldBy, restate } from "./restate";
import { restyleSentence } from "./restyle";
import { split } from "./split-join";
import { applySuggestions } from "./suggestions";

/** With these, the checker has already tied the sentence to its fact. */
const MISTOLD = new Set(["changed-figure", "inflated-role", "moved-achievement"]);
const FIGURES = new Set(["new-figure", "misplaced-figure"]);
// A sentence may be about the fact that its figure came from, though it shares few other words with it.
const SAME_SUBJECT = 0.2;
const PLACEHOLDERS: readonly (readonly [RegExp, (brief: Brief) => string | null])[] = [
  [/^\W*(?:insert )?(?:your|my|full|candidate|applicant)(?: full)? name\W*$/i, ({ author }) => author.name],
  [/^\W*(?:insert )?(?:company|employer|organi[sz]ation)(?:['’]s)?(?:[ _]name)?\W*$/i, ({ job }) => job.company],
  [/^\W*(?:insert )?(?:job|position|role)(?:[ _](?:title|name))?\W*$/i, ({ job }) => job.role],
  [/^\W*(?:hiring manager|recipient)(?:['’]s)?(?:[ _]name)?\W*$/i, ({ job }) => job.recipient ?? "Hiring Manager"],
];

/** What could stand in place of the snippet, the mildest first. An empty text deletes it. */
export function remediesFor(snippet: string, found: readonly Problem[], brief: Brief, before: string): string[] {
  const problems = found.map((problem) => withFilling(problem, brief));
  const untrue = problems.filter(({ category }) => category === "fact");
  const suggested = applySuggestions(snippet, problems);
  const isToGo = problems.some(({ quote, suggestions }) => quote === snippet && suggestions[0] === "");
  const remedies = isToGo
    ? [""]
    : untrue.length > 0
      ? forUntruth(snippet, problems, untrue, brief, before)
      : [inOwnVoice(suggested, problems, brief), suggested];
  return [...new Set(remedies)].filter((remedy): remedy is string => remedy !== null && remedy !== snippet);
}

function withFilling(problem: Problem, brief: Brief): Problem {
  const filling = problem.rule === "placeholder" && PLACEHOLDERS.find(([name]) => name.test(problem.quote))?.[1](brief);
  return filling ? { ...problem, suggestions: [filling] } : problem;
}

function inOwnVoice(sentence: string, problems: readonly Problem[], brief: Brief): string {
  const has = (rule: string) => problems.some((problem) => problem.rule === rule && problem.suggestions.length === 0);
  const nudge = has("too-formal") ? "less-formal" : has("too-casual") ? "more-formal" : null;
  const toned = nudge ? restyleSentence(sentence, nudge, brief) : sentence;
  return (has("long-sentence") && split(toned)) || toned;
}

function forUntruth(
  snippet: string,
  problems: readonly Problem[],
  untrue: readonly Problem[],
  brief: Brief,
  before: string,
): (string | null)[] {
  const corrected = untrue.every(({ suggestions }) => suggestions.length > 0);
  const fact = factBehind(snippet, untrue, brief);
  const told = fact && restate(fact, brief, before);
  const restated = told ? (BULLET.exec(snippet)?.[0] ?? "") + told : null;
  // The sentence that says what is applied for is the user's to mend: a letter cannot do without it.
  const { role } = brief.job;
  const applies = role && snippet.includes(role) && /\b(?:appl(?:y|ying|ication)|interest(?:ed)?)\b/.test(snippet);
  const deleted = applies ? null : "";
  if (corrected) return [applySuggestions(snippet, problems), restated ?? applySuggestions(snippet, untrue), deleted];
  const cut = excise(snippet, untrue);
  if (untrue.every(({ rule }) => FIGURES.has(rule))) {
    return [restated, cut ?? (fact ? withoutFigures(snippet) : null), deleted];
  }
  return untrue.some(({ rule }) => MISTOLD.has(rule)) ? [restated, cut, deleted] : [cut, restated, deleted];
}

function factBehind(snippet: string, untrue: readonly Problem[], brief: Brief): Fact | undefined {
  for (const problem of untrue) {
    const { nearestFact } = problem as Problem & { nearestFact?: { id: string } };
    const fact = brief.facts.find(({ id, kind }) => id === nearestFact?.id && kind !== "position");
    const isTied = fact && FIGURES.has(problem.rule) && relatedness(snippet, fact.text) >= SAME_SUBJECT;
    if (fact && (MISTOLD.has(problem.rule) || isTied)) return fact;
  }
  return factToldBy(snippet, brief);
}
