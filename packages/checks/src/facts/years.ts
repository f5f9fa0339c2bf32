import {
  type Figure,
  lineOf,
  NUMBER_WORDS,
  phraseBefore,
  phraseFrom,
  SECONDS_IN_YEAR,
  type Token,
  tokenize,
} from "@sincerely/english";
import { monthsWorked } from "@sincerely/evidence";
import type { Claim, Evidence, Position } from "@sincerely/evidence/claims";
import { isContent, keysOf, kinship, vocabularyOf } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";

// People round a length of service to the nearest year, and "nearly" stretches a little further.
const ROUNDING = 0.5;
const STRETCH = 1;

/** A length of service, as against the time that some result took. */
export function isTenure({ unit, value, from, to }: Figure, { tokens, employer }: Claim, evidence: Evidence): boolean {
  if (unit !== "time" || evidence.positions.length === 0) return false;
  const [before, after] = [tokens[from - 1]?.word ?? "", lineOf(tokens.slice(to, to + 2))];
  if (!/^(?:year|decade|month|yr)/.test(tokens[to - 1]?.word ?? "") || /^(?:within|from|to|by)$/.test(before))
    return false;
  if (before === "in") return /^(?:at|as|with|of)\b/.test(after);
  return value >= SECONDS_IN_YEAR || employer !== null || /^(?:as|of)\b/.test(after);
}

export function checkTenure(figure: Figure, claim: Claim, evidence: Evidence): Finding[] {
  const positions = positionsMeant(figure, claim, evidence);
  const most = monthsWorked(positions, evidence.today, "most") / 12;
  const years = figure.value / SECONDS_IN_YEAR;
  const slack = { over: 0, scale: 0, exact: Math.min(ROUNDING, years / 4), about: STRETCH, under: STRETCH }[
    figure.bound
  ];
  const isOneJob = claim.mention !== null && positions.every(({ end }) => end !== "present");
  const isTooShort = isOneJob && figure.bound === "exact" && positions.length === 1 && years < most - 2;
  if (most > 0 && years <= most + slack && !isTooShort) return [];
  const whole = Math.floor(most);
  const spelled = whole > 1 ? `${(whole <= 10 && [...NUMBER_WORDS.keys()][whole]) || whole} years` : null;
  return [
    {
      rule: "unsupported-years",
      range: { start: figure.start, end: figure.end },
      message:
        most > 0
          ? `Your dates show ${spelled ?? `${Math.round(most * 12)} months`} for this.`
          : "Your facts give no dates for this.",
      suggestions: spelled ? [spelled] : [],
      fact: factOf(positions, evidence),
    },
  ];
}

function positionsMeant({ from, to }: Figure, { tokens, employer }: Claim, evidence: Evidence): Position[] {
  const titled = (words: readonly Token[]) => (position: Position) => {
    const title = vocabularyOf(tokenize(position.title ?? ""));
    return words.some((word) =>
      keysOf(word)
        .slice(0, 2)
        .some((key) => title.has(key)),
    );
  };
  const after = tokens.slice(to, to + 12);
  const isCareer =
    /\b(?:experience|career|including|most recently|currently|now)\b/.test(lineOf(after)) &&
    !/experience (?:at|with) /.test(lineOf(after));
  if (employer && !isCareer) return evidence.positions.filter((position) => position.employer === employer);
  const start = after.findIndex(
    (token) => isContent(token) || !/^(?:of|in|as|an?|the|experience|['’]|professional|hands|on)$/.test(token.word),
  );
  const following = phraseFrom(after, Math.max(0, start)).filter(isContent);
  // "A legal secretary for six years" names the work first.
  const isNamedFirst =
    following.length === 0 && /\b(?:was|been|as) an? (?:\w+ ){1,3}for\b/.test(lineOf(tokens.slice(0, from)));
  const field = isNamedFirst
    ? phraseBefore(
        tokens,
        tokens.slice(0, from).findLastIndex(({ word }) => word === "for"),
      )
    : following;
  const isBroad = /^(?:and|or)$/.test(after[start + field.length]?.word ?? "");
  if (isBroad || !evidence.positions.some(titled(field))) return evidence.positions;
  // A job with another title counts when its own lines show the same work.
  const showing = evidence.entries.filter(({ words }) =>
    field.every((word) => keysOf(word).some((key) => words.has(key))),
  );
  const isTrade = !/\b(?:manag|supervis|lead|direct|senior)/.test(lineOf(field)) && after[0]?.word !== "as";
  return evidence.positions.filter(
    (position) =>
      titled(field)(position) ||
      (isTrade && field.some((word) => kinship(word, vocabularyOf(tokenize(position.title ?? ""))) > 0)) ||
      (isTrade && showing.some(({ fact }) => fact.position?.employer === position.employer)),
  );
}

/** A calendar year must fall in the job that it dates. */
export function checkDate(figure: Figure, claim: Claim, evidence: Evidence): Finding[] {
  const [retold] = claim.support.entries;
  const dated = retold?.figures.filter(({ unit }) => unit === "year") ?? [];
  const range = { start: figure.start, end: figure.end };
  if (retold && dated.length > 0 && retold.fact.kind !== "position" && (!claim.employer || retold.fact.position)) {
    const suggestions = dated.map(({ value }) => String(value));
    return [
      { rule: "changed-figure", range, message: `Your facts say ${suggestions[0]}.`, suggestions, fact: retold.fact },
    ];
  }
  const employer = claim.mention?.name ?? claim.employer;
  const positions = evidence.positions.filter((position) => !employer || position.employer === employer);
  const fits = ({ start, end }: Position) =>
    figure.value >= Number.parseInt(start ?? "", 10) &&
    figure.value <= Number.parseInt(end === "present" ? evidence.today : (end ?? start ?? ""), 10);
  if (positions.some(fits)) return [];
  return [
    {
      rule: "unsupported-years",
      range,
      message: "This year is outside the dates in your facts.",
      fact: factOf(positions, evidence),
    },
  ];
}

const factOf = ([position]: readonly Position[], { entries }: Evidence) =>
  entries.find(({ fact }) => fact.kind === "position" && fact.position?.employer === position?.employer)?.fact;
