import { phraseFrom, readFigures } from "@sincerely/english";
import { type Evidence, findMentions, type Statement } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { DISCOURSE_NOUNS } from "../lexicon/plain-words";
import { restates } from "./figure-subject";
import { wrongCompany } from "./names";

/** A figure given for the employer must be the post's. */
export function checkPostFigures({ clauses }: Statement, { post, entries }: Evidence): Finding[] {
  return clauses
    .filter(({ stance }) => stance === "employer")
    .flatMap(({ tokens }) =>
      readFigures(tokens).flatMap((figure): Finding[] => {
        const counted = phraseFrom(tokens, figure.to);
        const isTalk =
          figure.amount === 1 ||
          figure.unit === "year" ||
          counted.some(({ word }) => DISCOURSE_NOUNS.has(word)) ||
          (figure.unit === "time" &&
            /call|chat|conversation|spare|meeting|talk|free|\?/.test(tokens.map(({ word }) => word).join(" ")));
        const isKnown = [post, ...entries].some(({ figures }) => figures.some((source) => restates(figure, source)));
        if (isTalk || isKnown || (figure.unit === "count" && figure.amount <= 3)) return [];
        const message = "This figure is in neither the post nor your facts.";
        return [{ rule: "new-figure", range: { start: figure.start, end: figure.end }, message }];
      }),
    );
}

/** The companies of other jobs listed around the post, unless the user has worked for one. */
export function checkOtherCompanies({ tokens, named }: Statement, evidence: Evidence): Finding[] {
  const others = evidence.post.otherCompanies.filter(
    (other) => !other.tokens.every(({ stem }) => evidence.words.has(stem)),
  );
  return findMentions(tokens, others)
    .filter(
      (mention) =>
        !mention.tokens.every(
          (token) => named.has(token) || evidence.post.words.has(token.stem) || evidence.words.has(token.stem),
        ),
    )
    .map(({ tokens: found }) => {
      const last = found.at(-1);
      const possessive = /['’]s$/.test(last?.text ?? "") ? 2 : 0;
      return wrongCompany({ start: found[0]?.start ?? 0, end: (last?.end ?? 0) - possessive }, evidence);
    });
}
