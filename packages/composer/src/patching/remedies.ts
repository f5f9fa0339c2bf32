import { type Brief, type Fact, NUDGE_IDS, overlaps, type Patch, type Problem, type RuleId } from "@sincerely/core";
import { relatedness } from "@sincerely/evidence";
import { applyPatches } from "@sincerely/prose";
import { excise } from "./excise";
import { BULLET } from "./passages";
import { factToldBy, namesEmployer, restate } from "./restate";
import { restyleSentence } from "./restyle";
import { wordPatch } from "./reword-word";
import { split } from "./split-join";

/** With these, the checker has already tied the sentence to its fact. */
const MISTOLD = new Set(["changed-figure", "moved-achievement"]);
const NAMES = new Set(["moved-achievement", "unknown-employer", "wrong-company"]);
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
  const problems = found.map((problem) => withWholeName(withFilling(problem, brief), snippet, brief));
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

/** The snippet with each problem's suggestion in its place, and nothing else changed. Null when one cannot go there. */
export function correctInPlace(snippet: string, found: readonly Problem[], brief: Brief): string | null {
  const problems = found.map((problem) => withWholeName(problem, snippet, brief));
  return problems.every((problem) => canSwap(snippet, problem)) ? applySuggestions(snippet, problems) : null;
}

function withFilling(problem: Problem, brief: Brief): Problem {
  const filling = problem.rule === "placeholder" && PLACEHOLDERS.find(([name]) => name.test(problem.quote))?.[1](brief);
  return filling ? { ...problem, suggestions: [filling] } : problem;
}

/** "The" belongs to "The Gilded Heron", and "of Sales" to "Director of Sales": they go with the name. */
function withWholeName(problem: Problem, sentence: string, brief: Brief): Problem {
  if (problem.category !== "fact") return problem;
  const [head, tail] = [sentence.slice(0, problem.start), sentence.slice(problem.end)];
  const article = (NAMES.has(problem.rule) && /(?<=\w )The $/.exec(head)?.[0]) || "";
  const field =
    (problem.rule === "unknown-title" && /^ of \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?(?= at |,)/u.exec(tail)?.[0]) || "";
  const end = problem.end + (namesEmployer(field, brief) ? 0 : field.length);
  return { ...problem, start: problem.start - article.length, end };
}

function inOwnVoice(sentence: string, problems: readonly Problem[], brief: Brief): string {
  const has = (rule: RuleId) => problems.some((problem) => problem.rule === rule && problem.suggestions.length === 0);
  const nudge = has("too-formal") ? "less-formal" : has("too-casual") ? "more-formal" : null;
  // Each ask suggests a whole new sentence, and only one suggestion fits. The others are applied to it.
  const asked = NUDGE_IDS.filter((id) => problems.some(({ rule }) => rule === `ask-${id}`));
  const nudges = [...(asked.length > 1 ? asked : []), ...(nudge ? ([nudge] as const) : [])];
  const toned = nudges.reduce((text, id) => restyleSentence(text, id, brief), sentence);
  return (has("long-sentence") && split(toned)) || toned;
}

function forUntruth(
  snippet: string,
  problems: readonly Problem[],
  untrue: readonly Problem[],
  brief: Brief,
  before: string,
): (string | null)[] {
  const corrected = untrue.every((problem) => canSwap(snippet, problem));
  const fact = factBehind(snippet, untrue, brief);
  const told = fact && restate(fact, brief, before);
  const restated = told ? (BULLET.exec(snippet)?.[0] ?? "") + told : null;
  // The sentence that says what is applied for is the user's to mend: a letter cannot do without it.
  const { role } = brief.job;
  const applies = role && snippet.includes(role) && /\b(?:appl(?:y|ying|ication)|interest(?:ed)?)\b/.test(snippet);
  const deleted = applies ? null : "";
  if (corrected) return [applySuggestions(snippet, problems), restated ?? applySuggestions(snippet, untrue), deleted];
  const cut = excise(snippet, untrue);

  const isMistold = untrue.some(({ rule }) => MISTOLD.has(rule) || rule === "new-figure");
  return isMistold ? [restated, cut, deleted] : [cut, restated, deleted];
}

/** Whether the suggestion can stand in the quote's place. To be "promoted to" one's true title may still be untrue. */
const canSwap = (sentence: string, { rule, start, suggestions }: Problem): boolean =>
  suggestions.length > 0 && !(rule === "unknown-title" && /\bpromot/i.test(sentence.slice(0, start)));

function factBehind(snippet: string, untrue: readonly Problem[], brief: Brief): Fact | undefined {
  // With a tool or a name that the facts lack, a figure's likeness to one of theirs is chance.
  const isInvented = untrue.some(({ rule, suggestions }) => rule.startsWith("unknown-") && suggestions.length === 0);
  for (const problem of isInvented ? [] : untrue) {
    const { nearestFact } = problem as Problem & { nearestFact?: { id: string } };
    const fact = brief.facts.find(({ id, kind }) => id === nearestFact?.id && kind !== "position");
    const isTied = fact && problem.rule === "new-figure" && relatedness(snippet, fact.text) >= SAME_SUBJECT;
    if (fact && (MISTOLD.has(problem.rule) || isTied)) return fact;
  }
  return factToldBy(snippet, brief);
}

/** Applies each problem's best suggestion. Where two overlap, an error goes first, then the wider. */
function applySuggestions(text: string, problems: readonly Problem[]): string {
  const rank = ({ severity, start, end }: Problem) => (severity === "error" ? text.length : 0) + end - start;
  const patches: Patch[] = [];
  for (const problem of problems.toSorted((a, b) => rank(b) - rank(a))) {
    const [suggestion] = problem.suggestions;
    if (suggestion === undefined) continue;
    const patch = wordPatch(text, problem, suggestion);
    const wider = patches.find((other) => overlaps(other, patch));
    if (!wider) patches.push(patch);
    // A wrong figure inside Markdown marks, or in a reworded sentence, can still be put right.
    else if (wider.replacement.split(patch.quote).length === 2) {
      wider.replacement = wider.replacement.replace(patch.quote, () => patch.replacement);
    }
  }
  return applyPatches(text, patches).trim();
}
