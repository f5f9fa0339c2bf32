import { isAcronym, isCapitalised, rangeOf, readFigures, type Token } from "@sincerely/english";
import { type Evidence, hasName, type Statement } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { ORGANISATION_WORDS } from "../lexicon/plain-words";

const digitsOf = ({ word }: Token) => word.replace(/\D/g, "");

/** What can be checked without reading the language: each figure and name is in the facts or the post. */
export function checkForeign({ tokens }: Statement, evidence: Evidence, capitalisesNouns: boolean): Finding[] {
  const { entries, post, words } = evidence;
  const sources = [post, ...entries];
  const figures = readFigures(tokens).flatMap((figure): Finding[] => {
    const number = tokens.slice(figure.from, figure.to).find(({ kind }) => kind === "number");
    const isKnown =
      !number ||
      (/^(?:jahr|an(?:s|nee|o|ni)|ano|jaar|ar$|lat)/.test(tokens[figure.to]?.word ?? "") &&
        figure.amount <= careerOf(evidence)) ||
      sources.some(
        (source) =>
          source.tokens.some((token) => token.kind === "number" && digitsOf(token) === digitsOf(number)) ||
          source.figures.some(({ value }) => value === figure.value || value === Number(digitsOf(number))),
      );
    return isKnown
      ? []
      : [
          {
            rule: "new-figure",
            range: rangeOf([figure]),
            message: "This figure is in neither the post nor your facts.",
          },
        ];
  });
  const isName = (token: Token, at: number) =>
    isCapitalised(token) &&
    (isAcronym(token) || (capitalisesNouns ? ORGANISATION_WORDS.has(tokens[at + 1]?.word ?? "") : at > 0));
  const names = tokens
    .filter(
      (token, at) => isName(token, at) && token.word !== "cv" && !hasName(token, words) && !hasName(token, post.words),
    )
    .map(
      (token): Finding => ({
        rule: "unknown-name",
        range: rangeOf([token]),
        message: `${token.text} is in neither the post nor your facts.`,
      }),
    );
  return [...figures, ...names];
}

const careerOf = ({ positions, today }: Evidence): number =>
  Number.parseInt(today, 10) - Math.min(...positions.map(({ start }) => Number.parseInt(start ?? today, 10)));
