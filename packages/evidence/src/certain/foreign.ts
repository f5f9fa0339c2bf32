import { isAcronym, isCapitalised, rangeOf, readFigures, type Token } from "@sincerely/english";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";
import { hasName } from "../facts/likeness";
import { ORGANISATION_WORDS } from "./names";

const digitsOf = ({ word }: Token) => word.replace(/\D/g, "");

/** What can be checked without reading the language: each figure and name is in the facts or the post. */
export function checkForeign({ tokens }: Statement, material: Material, capitalisesNouns: boolean): Fault[] {
  const { entries, post, words } = material;
  const sources = [post, ...entries.all];
  const figures = readFigures(tokens).flatMap((figure): Fault[] => {
    const number = tokens.slice(figure.from, figure.to).find(({ kind }) => kind === "number");
    const isKnown =
      !number ||
      (/^(?:jahr|an(?:s|nee|o|ni)|ano|jaar|ar$|lat)/.test(tokens[figure.to]?.word ?? "") &&
        figure.amount <= careerOf(material)) ||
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
            isCertain: true,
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
      (token): Fault => ({
        rule: "unknown-name",
        isCertain: false,
        range: rangeOf([token]),
        message: `${token.text} is in neither the post nor your facts.`,
      }),
    );
  return [...figures, ...names];
}

const careerOf = ({ positions, today }: Material): number =>
  Number.parseInt(today, 10) - Math.min(...positions.map(({ start }) => Number.parseInt(start ?? today, 10)));
