import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";
import { checkCredentials } from "./credentials";
import { checkFigures, checkPostFigures } from "./figures";
import { checkForeign } from "./foreign";
import { checkAskedFor, checkCompany, checkDenials, checkNames, checkOtherCompanies } from "./names";
import { checkEmployer, checkPart, checkTitles } from "./positions";

// Below this chance of being a claim at all, nothing about it is certain.
const SURE_CLAIM = 0.7;

/** What code can know of a sentence: its figures, dates, names and credentials. The most telling fault comes first. */
export function checkByCode(statement: Statement, material: Material, language: string): Fault[] {
  if (statement.repeats?.kind === "note") return [];
  const others = checkOtherCompanies(statement, material);
  if (statement.isLabel) return others;
  if (language !== "english") return [...others, ...checkForeign(statement, material, language === "german")];
  const onClaims = statement.claims.flatMap((claim) =>
    [
      // A line of the resume, word for word, can only stand under the wrong employer.
      ...(statement.repeats
        ? []
        : [
            ...checkCredentials(claim, statement, material),
            ...checkTitles(claim, statement, material),
            ...checkPart(claim),
            ...checkFigures(claim, statement, material),
            ...checkNames(claim, statement, material),
            ...checkAskedFor(claim, statement, material),
          ]),
      ...checkEmployer(claim, material),
    ].map((fault) => ({ ...fault, isCertain: fault.isCertain && claim.chance >= SURE_CLAIM })),
  );
  return [
    ...others,
    ...onClaims,
    ...checkCompany(statement, material),
    ...checkDenials(statement, material),
    ...checkPostFigures(statement, material),
  ];
}
