import { type Figure, lineOf, NUMBER_WORDS, phraseFrom, SECONDS_IN_YEAR, tokenize } from "@sincerely/english";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Claim } from "../claims/statement";
import type { Entry, Position } from "../facts/entries";
import { shareKnown, vocabularyOf } from "../facts/likeness";
import { monthsWorked } from "../tenure/tenure";

// In years. People round a length of service, and a resume's bare years hide up to one more.
const SLACK = { over: 0.1, scale: 0.1, exact: 0.6, about: 1, under: 1.1 };
const SURELY_OVER = 0.5;
const TOO_SHORT = 2;
const DATED_LINE = 1.5;

/** A length of service, as against the time that some result took. */
export function isTenure(
  { unit, value, from, to }: Figure,
  { tokens, employer }: Claim,
  { positions }: Material,
): boolean {
  if (unit !== "time" || positions.length === 0) return false;
  const [before, after] = [tokens[from - 1]?.word ?? "", lineOf(tokens.slice(to, to + 2))];
  if (
    !/^(?:year|decade|month|yr)/.test(tokens[to - 1]?.word ?? "") ||
    /^(?:within|from|to|by|a|an|every)$/.test(before) ||
    /^old/.test(after)
  )
    return false;
  if (before === "in") return /^(?:at|as|with|of)\b/.test(after);
  return value >= SECONDS_IN_YEAR || employer !== null || /^(?:as|of)\b/.test(after);
}

/** `holders` are the facts that state this very length. */
export function checkTenure(figure: Figure, claim: Claim, holders: readonly Entry[], material: Material): Fault[] {
  if (holders.some(({ figures }) => figures.some(({ unit, value }) => unit === "time" && value >= figure.value)))
    return [];
  const { positions, isPlain } = positionsMeant(figure, claim, material);
  const most = monthsWorked(positions, material.today, "most") / 12;
  const years = figure.value / SECONDS_IN_YEAR;
  const over = years - most - Math.min(SLACK[figure.bound], years / 3);
  const isOneJob = claim.mention !== null && isPlain && positions.length === 1 && positions[0]?.end !== "present";
  const isTooShort = isOneJob && figure.bound === "exact" && years >= 1 && years < most - TOO_SHORT;
  if (over <= 0 && !isTooShort) return [];
  const whole = Math.round(monthsWorked(positions, material.today, "likely") / 12 - 0.25);
  const spelled = whole > 1 ? `${(whole <= 10 && [...NUMBER_WORDS.keys()][whole]) || whole} years` : null;
  // The reader of resumes may have missed a job, so a career is surely too long only if no line dates it so far back.
  const dates = material.entries.all.flatMap(({ fact, text }) =>
    fact.kind === "education" ? [] : (text.match(/\b(?:19|20)\d\d\b/g) ?? []).map(Number),
  );
  const isBeyond =
    positions.length < material.positions.length ||
    Number.parseInt(material.today, 10) - Math.min(...dates) < years - 1;
  const isDated =
    isBeyond &&
    positions.every(({ start, end }) => start && end) &&
    !material.positions.some(({ doubtful }) => doubtful?.includes("employer"));
  return [
    {
      rule: "unsupported-years",
      isCertain: isPlain && isDated && over > SURELY_OVER,
      range: figure,
      message:
        most > 0
          ? `Your dates show ${spelled ?? `${Math.round(most * 12)} months`} for this.`
          : "Your facts give no dates for this.",
      suggestions: spelled ? [spelled] : [],
      fact: factOf(positions, material),
    },
  ];
}

/** In "eight years, first at home and then at Thornlea" the years are not Thornlea's. */
const isApart = ({ to }: Figure, { tokens, mention }: Claim): boolean =>
  tokens.slice(to).some(({ word, start }) => word === "," && start < (mention?.tokens[0]?.start ?? 0));

/** The named employer's, or those with the named title, or all. Only the first and the last are plain. */
function positionsMeant(figure: Figure, claim: Claim, { positions }: Material) {
  const { tokens, employer } = claim;
  const after = tokens.slice(figure.to, figure.to + 12);
  const isCareer = /\b(?:experience(?! (?:at|with) )|career|including|most|currently|now|latterly|last)\b/.test(
    lineOf(after),
  );
  if (employer && !isCareer && !isApart(figure, claim))
    return { positions: positions.filter((position) => position.employer === employer), isPlain: true };
  const title = after[0]?.word === "as" ? phraseFrom(after, /^(?:an?|the)$/.test(after[1]?.word ?? "") ? 2 : 1) : [];
  const titled = positions.filter((position) => shareKnown(title, vocabularyOf(tokenize(position.title ?? ""))) === 1);
  return titled.length > 0 ? { positions: titled, isPlain: false } : { positions, isPlain: true };
}

/** A calendar year must be the retold line's, or fall in the job that it dates. */
export function checkDate(figure: Figure, claim: Claim, material: Material): Fault[] {
  const yearsOf = ({ figures }: Entry) => figures.filter(({ unit }) => unit === "year").map(({ value }) => value);
  const [nearest] = claim.near;
  const lines = claim.near.slice(0, 3).map(({ entry }) => entry);
  if (lines.some((entry) => entry.fact.kind !== "position" && yearsOf(entry).includes(figure.value))) return [];
  const positions = material.positions.filter(({ employer }) => !claim.employer || employer === claim.employer);
  const yearOf = (date: string | null) => Number.parseInt((date === "present" ? material.today : date) ?? "", 10);
  const isBound = positions.some(({ start, end }) => yearOf(start) === figure.value || yearOf(end) === figure.value);
  const dated =
    nearest && nearest.score >= DATED_LINE && nearest.entry.fact.kind !== "position" ? yearsOf(nearest.entry) : [];
  if (dated.length === 1 && !(isBound && claim.employer)) {
    const suggestions = dated.map(String);
    return [
      {
        rule: "changed-figure",
        isCertain: !isBound && !claim.employer,
        range: figure,
        message: `Your facts say ${suggestions[0]}.`,
        suggestions,
        fact: nearest?.entry.fact,
      },
    ];
  }
  const isStart = claim.tokens[figure.from - 1]?.word === "since" && claim.employer !== null;
  const isWithin = positions.some(
    ({ start, end }) => figure.value >= yearOf(start) && figure.value <= yearOf(end ?? start),
  );
  const isStated = material.entries.all.some((entry) => yearsOf(entry).includes(figure.value));
  if (isBound || (isWithin && !isStart) || (isStated && !claim.employer)) return [];
  return [
    {
      rule: "unsupported-years",
      isCertain:
        !isApart(figure, claim) &&
        !isWithin &&
        !isStated &&
        claim.mention !== null &&
        positions.every(({ start, end }) => start && end),
      range: figure,
      message: "Your facts give other dates for this.",
      fact: factOf(positions, material),
    },
  ];
}

const factOf = ([position]: readonly Position[], { facts }: Material) =>
  facts.find((fact) => fact.kind === "position" && fact.position?.employer === position?.employer);
