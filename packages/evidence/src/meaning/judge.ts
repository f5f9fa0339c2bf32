// A connected model's word counts only where code finds what it quotes.
import { type ClaimJudge, type Fact, factKey, type Judgement, type Range, type SentenceVerdict } from "@sincerely/core";
import { hasPhrase, termsOf, wordsIn, wordsOf } from "@sincerely/english";
import { homeOf, type Material } from "../claims/material";
import type { Statement } from "../claims/statement";
import { basisOf } from "./verdict";

/** For each sentence a verdict, or null when the judge gave none or quoted what is not there. */
export async function judgeSentences(
  text: string,
  statements: readonly Statement[],
  material: Material,
  judge: ClaimJudge,
  signal?: AbortSignal,
) {
  const { job, today, author } = material;
  // The address is not sent. Only those words of it go that the draft has anyway.
  const home = wordsIn(author.location ?? "").flatMap(({ word }) =>
    /^\p{L}/u.test(word) && hasPhrase(text, word) ? word : [],
  );
  const facts = home.length > 0 ? [...material.facts, homeOf(home.join(" "))] : material.facts;
  const sentences = statements.map((statement) => statement.text);
  const judgements = await judge({ text, sentences, facts, job, today }, signal);
  return statements.map((statement, at) => verify(judgements[at] ?? null, statement, facts, material));
}

function verify(
  judgement: Judgement | null,
  statement: Statement,
  sent: readonly Fact[],
  material: Material,
): SentenceVerdict | null {
  if (!judgement) return null;
  const verdict = { of: "sentence", by: "judge", basis: basisOf(statement, "judge", material) } as const;
  if (judgement.verdict === "no-claim") return { ...verdict, doubts: [], facts: [] };
  // Of the facts that hold a quotation, the one nearest the sentence is meant.
  const ranked = [...statement.claims.flatMap(({ near }) => near.map(({ entry }) => entry.fact)), ...sent];
  const quoted = judgement.quotes.map((quote) =>
    ranked.find(
      (fact) =>
        hasPhrase(`${fact.text} ${fact.kind === "position" ? (fact.position?.location ?? "") : ""}`, quote) &&
        isTelling(quote, fact.text),
    ),
  );
  const facts = [...new Set(quoted.flatMap((fact) => (fact ? factKey(fact) : [])))];
  if (judgement.verdict === "supported")
    return facts.length > 0 && quoted.every(Boolean) ? { ...verdict, doubts: [], facts } : null;
  const places = judgement.words.flatMap((words) => placeOf(words, statement.text) ?? []);
  const doubted = places.length > 0 ? places : [{ start: 0, end: statement.text.length }];
  return { ...verdict, doubts: doubted.map((range) => ({ ...range, fact: facts[0] ?? null })), facts: [] };
}

// "The" is in every fact, and "SAP" may be the whole of one.
const isTelling = (quote: string, fact: string): boolean =>
  termsOf(quote).length > 0 || /\d/.test(quote) || quote.length >= fact.length;

/** Whatever their capitals and punctuation. */
function placeOf(quote: string, text: string): Range | undefined {
  const [wanted, words] = [wordsOf(quote).join(" "), wordsIn(text)];
  const count = wordsOf(quote).length;
  const runs = words.map((first, at) => ({ start: first.start, end: words[at + count - 1]?.end ?? 0 }));
  return count > 0 ? runs.find(({ start, end }) => wordsOf(text.slice(start, end)).join(" ") === wanted) : undefined;
}
