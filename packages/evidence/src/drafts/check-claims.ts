import { type Fact, overlaps, type Range } from "@sincerely/core";
import { rangeOf } from "@sincerely/english";
import { checkByCode } from "../certain/check-by-code";
import type { Fault } from "../claims/fault";
import { type Grounds, type Material, readMaterial } from "../claims/material";
import { type Passage, readStatements, type Statement } from "../claims/statement";
import { accountFor } from "../facts/entries";
import { contentOf } from "../facts/likeness";
import { findVerdict, needsReading } from "../meaning/verdict";

type Found = ReturnType<typeof findVerdict>;

/** Holds each sentence against the facts, by code and by what the readers have found, and traces those that pass. */
export function checkClaims(passages: readonly Passage[], grounds: Grounds, language: string) {
  const material = readMaterial(grounds);
  const statements = readStatements(passages, material);
  const checked = statements.map((statement) => {
    const verdict = findVerdict(statement, material);
    return { statement, verdict, faults: faultsOf(statement, verdict, material, language) };
  });
  const verdicts = checked.filter(({ statement }) => needsReading(statement)).map(({ verdict }) => verdict);
  const readers = verdicts.flatMap((verdict) => (verdict && !verdict.isStale ? verdict.by : []));
  return {
    faults: checked.flatMap(({ faults }) => faults),
    sources: checked.flatMap(({ statement, verdict, faults }) => {
      const behind = faults.length > 0 || statement.isLabel ? [] : factsBehind(statement, verdict, material);
      const factIds = [...new Set(behind)].filter((fact) => grounds.facts.includes(fact)).map(({ id }) => id);
      return factIds.length > 0 ? { start: statement.start, end: statement.end, factIds } : [];
    }),
    meaning: {
      by: readers.includes("models") ? ("models" as const) : (readers[0] ?? null),
      unread: verdicts.length - readers.length,
    },
  };
}

function faultsOf(statement: Statement, verdict: Found, material: Material, language: string) {
  const doubts = (verdict?.doubts ?? []).map(
    ({ start, end, fact }): Fault => ({
      rule: "unsupported-claim",
      isCertain: false,
      range: { start: statement.start + start, end: statement.start + end },
      message: "Your facts do not seem to say this. Is it true?",
      fact: material.entries.factOf(fact),
    }),
  );
  // A reader that has weighed the sentence against the facts has answered the questions that code could only ask.
  const isWeighed = verdict?.isStale === false && verdict.doubts.length + verdict.facts.length > 0;
  const byCode = checkByCode(statement, material, language).filter(
    ({ isCertain, range }) => isCertain || !isWeighed || doubts.some((doubt) => overlaps(doubt.range, range)),
  );
  const textOf = ({ start, end }: Range) => statement.text.slice(start - statement.start, end - statement.start);
  const found: Fault[] = [];
  for (const fault of byCode.toSorted((a, b) => Number(b.isCertain) - Number(a.isCertain))) {
    if (!found.some(({ range }) => overlaps(range, fault.range))) found.push(fault);
  }
  // A reader's doubt that says no more than code's faults do would only be asked twice.
  const saysMore = ({ range }: Fault) =>
    !found.some((fault) => overlaps(fault.range, range)) ||
    contentOf(
      statement.tokens.filter(
        (token) => overlaps(token, range) && !found.some((fault) => overlaps(fault.range, token)),
      ),
    ).length > 1;
  const open = [...found, ...doubts.filter(saysMore)]
    .map((fault) => ({ ...fault, claim: { text: textOf(claimAround(fault.range, statement)) } }))
    .filter(
      ({ claim, range }) =>
        !material.vouched?.some((vouch) => vouch.claim === claim.text && vouch.words === textOf(range)),
    );
  // The sentence can become a fact only if this is its last question, and it holds no other claim that nobody has read.
  const isWhole =
    open.length === 1 &&
    open[0]?.rule !== "wrong-company" &&
    (verdict?.isStale === false || statement.claims.length <= 1);
  return open
    .filter((fault, at) => !open.slice(0, at).some(({ range }) => overlaps(range, fault.range)))
    .map((fault) => (isWhole ? { ...fault, claim: { ...fault.claim, sentence: statement.text } } : fault));
}

const claimAround = (range: Range, { spans }: Statement): Range =>
  rangeOf(spans.filter(({ tokens }) => overlaps(rangeOf(tokens), range)).flatMap(({ tokens }) => tokens));

function factsBehind(statement: Statement, verdict: Found, material: Material): Fact[] {
  if (statement.repeats) return [statement.repeats];
  const read = (verdict?.isStale === false ? verdict.facts : []).flatMap((key) => material.entries.factOf(key) ?? []);
  return read.length > 0
    ? read
    : statement.claims.flatMap(({ tokens, near }) => accountFor(tokens, near)).map(({ fact }) => fact);
}
