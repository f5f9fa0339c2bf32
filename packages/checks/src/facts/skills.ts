import { isCapitalised, isOpenWord, lineOf, rangeOf, type Token } from "@sincerely/english";
import { type Claim, type Evidence, isContent, isEveryday, likeness, type Statement } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";

const SKILL_CUE =
  /\b(?:(?:experience|experienced|competent|proficient|skilled|trained|fluent|expertise|background|knowledge|familiar|versed|certified|qualified|comfortable|confident|expert) (?:in|with|of|at)|use[ds]?|using|perform(?:ed|ing)?|operat(?:e|ed|ing)|speak|carr(?:y|ied|ying) out)\b(?: \S+){0,3}$/;
// Below this share of known words, a sentence is not a fact retold in the post's terms.
const RETOLD = 0.85;

/** That the post asks for a skill is no evidence of it. Capitalised skills are found as names. */
export function checkSkills({ tokens, support }: Claim, { named }: Statement, { post, words }: Evidence): Finding[] {
  const isLacking = (token: Token) =>
    isContent(token) && !named.has(token) && post.asked.has(token.stem) && likeness(token, words) === 0;
  const runs: { at: number; run: Token[] }[] = [];
  tokens.forEach((token, at) => {
    if (!isLacking(token)) return;
    const last = runs.at(-1);
    const before = tokens[at - 1];
    if (last && last.run.at(-1) === before && post.askedPairs.has(`${before?.stem} ${token.stem}`))
      last.run.push(token);
    else runs.push({ at, run: [token] });
  });
  return runs
    .filter(({ at, run }) => {
      if (run.every(isEveryday)) return false;
      const isCued =
        SKILL_CUE.test(lineOf(tokens.slice(Math.max(0, at - 6), at))) ||
        /^(?:experience|skills)$/.test(tokens[at + run.length]?.word ?? "");
      const isPostPhrase = isOpenWord(tokens[at - 1]) && post.askedPairs.has(`${tokens[at - 1]?.stem} ${run[0]?.stem}`);
      return run.length > 1 || ((isCued || isPostPhrase) && support.coverage < RETOLD);
    })
    .map(({ run }) => ({
      rule: "unknown-skill",
      range: rangeOf(run),
      message: "The post asks for this, but your facts do not show it.",
      fact: support.entries[0]?.fact,
    }));
}

/** "I have never used Kafka", when the facts list Kafka. */
export function checkDenials({ clauses }: Statement, { entries }: Evidence): Finding[] {
  return clauses.flatMap(({ stance, tokens }): Finding[] => {
    const isFlat =
      stance === "denial" &&
      /^i have (?:not|never) (?:yet )?(?:used|worked (?:with|in)) [^ ]+(?: \.)?$/.test(lineOf(tokens));
    const name = isFlat ? tokens.findLast(isCapitalised) : undefined;
    const entry = name && entries.find(({ fact, words }) => fact.kind === "skill" && words.has(name.stem));
    return name && entry
      ? [
          {
            rule: "contradicted-fact",
            range: rangeOf(tokens),
            message: `Your facts list ${name.text}.`,
            fact: entry.fact,
          },
        ]
      : [];
  });
}
