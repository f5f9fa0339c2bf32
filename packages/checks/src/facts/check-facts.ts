import { tokenize } from "@sincerely/english";
import { type Evidence, readStatement, type Setting, type Statement, wordingOf } from "@sincerely/evidence/claims";
import { type Sentence, splitSentences } from "@sincerely/prose";
import type { Finding, Source } from "../findings/finding";
import type { Line } from "../findings/layout";
import { checkCredentials } from "./credentials";
import { checkEmployer, checkInflation } from "./credit";
import { checkFigures } from "./figures";
import { checkForeign } from "./foreign";
import { checkCompany, checkNames, checkPastWithCompany } from "./names";
import { checkOtherCompanies, checkPostFigures } from "./post";
import { checkDenials, checkSkills } from "./skills";
import { checkStory } from "./stories";
import { checkTitles } from "./titles";

// Rules compare the words of a sentence with one another, so text with no full stops is read in pieces this long.
const PIECE = /\S[\s\S]{0,800}(?=\s|$)|\S{1,800}/g;
// A fact is shown as a source only when it accounts for this much of the claim.
const MIN_SOURCE_COVERAGE = 0.4;

/** Holds each sentence against the facts, and traces those that pass. */
export function checkFacts(lines: readonly Line[], evidence: Evidence, language: string) {
  const findings: Finding[] = [];
  const sources: Source[] = [];
  const setting: Setting = { employer: null, leadIn: null, isListItem: false };
  for (const line of lines) {
    setting.isListItem = line.part === "item";
    if (!setting.isListItem) setting.leadIn = null;
    for (const sentence of sentencesOf(line)) {
      const statement = readStatement(sentence, setting, evidence);
      setting.employer = statement.employer ?? setting.employer;
      if (!setting.isListItem && sentence.text.endsWith(":")) setting.leadIn = statement;
      const repeated = evidence.verbatim.get(wordingOf(tokenize(sentence.text)));
      const isProse = line.part === "body" || line.part === "item";
      const found = repeated?.kind === "note" ? [] : checkOtherCompanies(statement, evidence);
      if (isProse && repeated?.kind !== "note") {
        const faults =
          language === "english"
            ? checkStatement(statement, evidence)
            : checkForeign(statement, evidence, language === "german");
        // A line of the resume, word for word, may stand under the wrong employer, but it is no untold story.
        found.push(...faults.filter(({ rule }) => !repeated || rule !== "unsupported-story"));
      }
      findings.push(...found);
      const factIds = repeated ? [repeated.id] : factsBehind(statement);
      if (isProse && found.length === 0 && factIds.length > 0)
        sources.push({ start: sentence.start, end: sentence.end, factIds });
    }
  }
  return { findings, sources };
}

/** The most telling rule comes first, since only the first problem at a place is kept. */
function checkStatement(statement: Statement, evidence: Evidence): Finding[] {
  const onClaims = statement.claims.flatMap((claim) => {
    const errors = [
      ...checkCredentials(claim, evidence),
      ...checkTitles(claim, statement, evidence),
      ...checkFigures(claim, evidence),
      ...checkNames(claim, statement, evidence),
      ...checkSkills(claim, statement, evidence),
      ...checkInflation(claim, evidence),
      ...checkEmployer(claim, evidence),
    ];
    return errors.length > 0 ? errors : checkStory(claim, evidence);
  });
  return [
    ...onClaims,
    ...checkCompany(statement, evidence),
    ...checkPastWithCompany(statement, evidence),
    ...checkPostFigures(statement, evidence),
    ...checkDenials(statement, evidence),
  ];
}

function sentencesOf({ text, start }: Line): Sentence[] {
  return splitSentences(text, start).flatMap((sentence) =>
    [...sentence.text.matchAll(PIECE)].map(({ 0: piece, index }) => {
      const from = sentence.start + index;
      return { text: piece, start: from, end: from + piece.length };
    }),
  );
}

function factsBehind({ claims }: Statement): string[] {
  const traced = claims.filter(({ support }) => support.coverage >= MIN_SOURCE_COVERAGE);
  return [...new Set(traced.flatMap(({ support }) => support.entries.map(({ fact }) => fact.id)))];
}
