import { overlaps } from "@sincerely/core";
import {
  CALENDAR_WORDS,
  hasPhrase,
  isAcronym,
  isCapitalised,
  isOpenWord,
  lineOf,
  rangeOf,
  readFigures,
  splitAt,
  type Token,
  wordSet,
} from "@sincerely/english";
import { aliasesOf, isInDictionary } from "@sincerely/english/synonyms";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import { findMentions } from "../claims/mentions";
import type { Claim, Statement } from "../claims/statement";
import { standingOf } from "../facts/credentials";
import { hasName, likeness, type Vocabulary } from "../facts/likeness";
import { isMisspelling } from "../named/find-named";

type Name = { tokens: Token[]; text: string; before: string };

/** Words that close the name of an organisation. */
export const ORGANISATION_WORDS = wordSet(`
  academy agency associates association bank centre center clinic co college company corp corporation council foundation fund
  gmbh group holdings hospital hospitals hotel hotels inc industries institute labs limited llc llp logistics ltd partners
  plc restaurant school services software solutions stores studio studios systems technologies trust university
`);

const WORKED_AT = /\b(?:i (?:have |once |previously )?(?:worked|interned)|my (?:time|years|internship)) (?:at|for)$/;
const AT = /\b(?:at|joined|worked for)$/;
const JOINING =
  /\b(?:join|joining|(?:role|position|job|post|vacancy|opening|work|working|team) at|(?:work|working|apply|applying|contribute|drawn|me) (?:for|to))$/;
const MEETING = /\b(?:met|spoke|talked|heard|saw|referred|suggested|recommended|told me|friend|colleague)\b/i;
// From this chance of being a claim, to name a thing is to claim it.
const SURE_CLAIM = 0.85;
// In shared words: from here a claim is surely about the line.
const SAME_LINE = 2;

/** Runs of capitalised words. A sentence's first word counts only when something else shows it to be a name. */
function namesIn(tokens: readonly Token[], statement: Statement, { post }: Material): Name[] {
  const names: Name[] = [];
  for (const [at, token] of tokens.entries()) {
    if (
      !isCapitalised(token) ||
      !isOpenWord(token) ||
      statement.owners.has(token) ||
      CALENDAR_WORDS.has(token.word.replace(/(?<=day)s$/, ""))
    )
      continue;
    // The "X" of "X-ray" and the "R" of "R900 million" name nothing.
    if (/^.\d*$/.test(token.text) && !post.asked.has(token.stem)) continue;
    const before = tokens[at - 1];
    if (before?.kind === "number" && before.end === token.start) continue;
    const opens =
      token === statement.tokens[0] ||
      /[:"“(.] ?$/.test(statement.text.slice(0, token.start - statement.start).slice(-2));
    const isName =
      isAcronym(token) || (!isInDictionary(token) && (post.names.has(token.stem) || isCapitalised(tokens[at + 1])));
    if (opens && !isName) continue;
    const last = names.at(-1);
    const place = statement.tokens.indexOf(token);
    if (last && last.tokens.at(-1) === before) last.tokens.push(token);
    else
      names.push({ tokens: [token], text: "", before: lineOf(statement.tokens.slice(Math.max(0, place - 4), place)) });
  }
  return names.map((name) => ({ ...name, text: name.tokens.map(({ text }) => text).join(" ") }));
}

const isIn = ({ tokens }: Pick<Name, "tokens">, vocabulary: Vocabulary) =>
  tokens.every((token) => hasName(token, vocabulary));
const initialsOf = (tokens: readonly Token[]) =>
  tokens
    .filter(isOpenWord)
    .map(({ word }) => word[0])
    .join("");
const isOrganisation = ({ tokens }: Name) =>
  tokens.length > 1 && tokens.some(({ word }) => ORGANISATION_WORDS.has(word));

/** As it stands, by its initials, or spelled out. */
function isInFacts(name: Name, { words, entries }: Material): boolean {
  const [first] = name.tokens;
  if (!first || isIn(name, words) || /^(?:english|cv|christmas)$/.test(first.word)) return true;
  if (name.tokens.length > 1) return words.has(initialsOf(name.tokens));
  const initials = first.text.replace(/s$/, "").toLowerCase();
  return (
    isAcronym(first) &&
    (words.has(initials) ||
      entries.all.some(({ tokens }) =>
        initialsOf(initials.length > 2 ? tokens : tokens.filter(isCapitalised)).includes(initials),
      ))
  );
}

/** A slip of the finger in the name of one of the user's own employers. */
function misspeltEmployer({ tokens, before }: Name, { employers }: Material): Fault | undefined {
  // One word alone may be a person's name.
  if (tokens.length < 2 && !AT.test(before)) return undefined;
  const isSlip = (token: Token, at: number, own: readonly Token[]) =>
    token.word === own[at]?.word || isMisspelling(token.word, own[at]?.word ?? "");
  for (const employer of employers) {
    const own = employer.tokens.filter(isOpenWord).slice(0, tokens.length);
    if (own.length < tokens.length || !tokens.every((token, at) => isSlip(token, at, own))) continue;
    const { start, end } = rangeOf(own);
    const right = employer.name.slice(start, end);
    return {
      rule: "unknown-employer",
      isCertain: true,
      range: withoutPossessive(tokens),
      message: `Your resume spells it ${right}.`,
      suggestions: [right],
    };
  }
}

/** "Black Belt" where the facts have "Green Belt": a name that differs from one of theirs in a single word. */
function findSibling({ tokens }: Name, { entries }: Material): Fault | undefined {
  // "Cert" is "Certificate".
  const isSame = (token: Token, other: Token | undefined) =>
    token.word.slice(0, 4) === other?.word.slice(0, 4) || aliasesOf(token.stem).includes(other?.stem ?? "");
  const differsInOne = (own: readonly Token[]) =>
    own.length === tokens.length &&
    own.every(isCapitalised) &&
    tokens.filter((token, at) => token.word !== own[at]?.word).length === 1 &&
    !tokens.every((token, at) => isSame(token, own[at]));
  if (tokens.length < 2 || entries.all.some((entry) => isIn({ tokens }, entry.words))) return undefined;
  for (const { fact, tokens: own } of entries.all) {
    const at = own.findIndex((_, from) => differsInOne(own.slice(from, from + tokens.length)));
    if (at < 0) continue;
    const { start, end } = rangeOf(own.slice(at, at + tokens.length));
    return {
      rule: "unknown-name",
      isCertain: false,
      range: rangeOf(tokens),
      message: `Your facts say ${fact.text.slice(start, end)}.`,
      fact,
    };
  }
}

function withoutPossessive(tokens: readonly Token[]) {
  const { start, end } = rangeOf(tokens);
  return { start, end: /['’]s$/.test(tokens.at(-1)?.text ?? "") ? end - 2 : end };
}

/** A tool, an employer, a place or a person in a claim should be in the facts. */
export function checkNames(claim: Claim, statement: Statement, material: Material): Fault[] {
  const { post, words, job, entries } = material;
  const [near] = claim.near;
  return namesIn(claim.tokens, statement, material).flatMap((name): Fault | [] => {
    if (hasPhrase(job.recipient ?? "", name.text)) return [];
    const isKnown = isInFacts(name, material);
    const unlike = (!isKnown && misspeltEmployer(name, material)) || findSibling(name, material);
    if (unlike || isKnown) return unlike || [];
    const found = {
      range: rangeOf(name.tokens),
      fact: near && near.score >= SAME_LINE / 2 ? near.entry.fact : undefined,
    };
    // "Microsoft Excel" for Excel, or a title spelled out, adds a word and no claim.
    const lacking = name.tokens.filter((token) => likeness(token, words) === 0);
    const isAsked = lacking.some(
      (token) => post.asked.has(token.stem) && (post.names.has(token.stem) || isAcronym(token)),
    );
    const addsWord = lacking.length < name.tokens.length;
    const isTool = () =>
      entries.all.some((entry) => entry.fact.kind === "skill" && isIn({ tokens: name.tokens.slice(1) }, entry.words));
    const isRenamed =
      lacking[0] === name.tokens[0] && (AT.test(name.before) || (!lacking.some(isInDictionary) && !isTool()));
    if (addsWord && !isAsked && !isRenamed) return [];
    if (isIn(name, post.words)) {
      // Two letters, such as "CI", or plain words, such as "Key Stages", may be the trade's way to say what the facts do.
      const isOwnName = name.text.length > 2 && (name.tokens.length === 1 || !name.tokens.every(isInDictionary));
      const isCertain =
        standingOf(statement.text) === "held" &&
        isAsked &&
        isOwnName &&
        lacking.length === name.tokens.length &&
        claim.chance >= SURE_CLAIM;
      return {
        ...found,
        rule: "unknown-skill",
        isCertain,
        message: `The post mentions ${name.text}, but your facts do not.`,
      };
    }
    const message = `${name.text} is not in your facts.`;
    if (!isOrganisation(name) && !AT.test(name.before))
      return { ...found, rule: "unknown-name", isCertain: false, message };
    const employer = near && near.score >= SAME_LINE && !claim.mention ? near.entry.fact.position?.employer : null;
    // "Presented at ProMat" and "customers at Walmart" name no employer of the writer's, so the place must be set as one.
    const opening = lineOf(claim.tokens.filter(({ start }) => start < found.range.start));
    const isOwn =
      /^(?:while |during my \w+ )?at$|\bjoined$|^as (?:\w+ ){1,5}at$|\b(?:am|was|as) an? (?:\w+ ){1,3}at$/.test(
        opening,
      ) ||
      WORKED_AT.test(name.before) ||
      (Boolean(employer) && isOrganisation(name) && !claim.tokens.some(({ word }) => word === "which"));
    return {
      ...found,
      rule: "unknown-employer",
      isCertain: AT.test(name.before) && isOwn && !MEETING.test(statement.text),
      message,
      suggestions: employer ? [employer] : [],
    };
  });
}

const wrongCompany = (named: readonly Token[], isCertain: boolean, { job: { company } }: Material): Fault => ({
  rule: "wrong-company",
  isCertain,
  range: withoutPossessive(named),
  message: company ? `This application is to ${company}.` : "The post does not name this company as the employer.",
  suggestions: company ? [company] : [],
});

/** The companies of other jobs listed around the post, unless the user has worked for one. */
export const checkOtherCompanies = ({ tokens, owners }: Statement, material: Material): Fault[] =>
  findMentions(tokens, material.post.otherCompanies)
    .filter(
      (mention) =>
        !mention.tokens.every(
          (token) => owners.has(token) || material.post.words.has(token.stem) || material.words.has(token.stem),
        ),
    )
    .map((mention) => wrongCompany(mention.tokens, true, material));

/** The organisation that a letter courts must be the post's, and applying to it is no evidence of having worked there. */
export function checkCompany(statement: Statement, material: Material): Fault[] {
  const { post, employers, entries, job } = material;
  const { tokens, owners } = statement;
  const courted = statement.spans
    .filter(({ stance }) => stance === "other")
    .flatMap((span) => namesIn(span.tokens, statement, material))
    .filter((name) => !isIn(name, post.words) && !isInFacts(name, material))
    .flatMap((name) => {
      const isAlone = ![...owners.values()].includes("company") && !MEETING.test(statement.text);
      const isCourted =
        JOINING.test(name.before) || (isOrganisation(name) && !/\b(?:on|via|through|from)$/.test(name.before));
      return (
        misspeltEmployer(name, material) ??
        (isCourted && isAlone ? wrongCompany(name.tokens, JOINING.test(name.before), material) : [])
      );
    });
  const past = findMentions(tokens, [post.company])
    .filter(({ at }) => WORKED_AT.test(lineOf(tokens.slice(Math.max(0, at - 4), at))))
    .filter(
      () => ![...employers, ...entries.all].some((source) => findMentions(source.tokens, [post.company]).length > 0),
    )
    .map(
      (mention): Fault => ({
        rule: "unknown-employer",
        isCertain: true,
        range: rangeOf(mention.tokens),
        message: `Your facts show no work at ${job.company}.`,
      }),
    );
  return [...courted, ...past];
}

/** "I have never used SAP", where the facts list it. */
export function checkDenials(statement: Statement, material: Material): Fault[] {
  return statement.spans
    .filter(({ stance }) => stance === "denial")
    .flatMap((span) => {
      const [tokens = []] = splitAt(span.tokens, /^[,;.]$/);
      const name = namesIn(tokens, statement, material).find(
        (one) => one.tokens.at(-1) === tokens.findLast(isOpenWord),
      );
      const entry =
        name &&
        material.entries.all.find(
          ({ fact }) => fact.kind === "skill" && fact.text.toLowerCase() === name.text.toLowerCase(),
        );
      if (!entry) return [];
      const message = `Your facts list ${name.text}.`;
      return { rule: "contradicted-fact", isCertain: false, range: rangeOf(tokens), message, fact: entry.fact };
    });
}

/** A thing that the post asks for by a name in lower case, such as "sous vide", when no word of it is in the facts. */
export function checkAskedFor({ tokens, near }: Claim, { owners }: Statement, { post, words }: Material): Fault[] {
  const figures = readFigures(tokens);
  const isLacking = (token: Token) =>
    isOpenWord(token) &&
    !owners.has(token) &&
    likeness(token, words) === 0 &&
    !figures.some((figure) => overlaps(figure, token));
  return tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (!next || !post.askedPairs.has(`${token.stem} ${next.stem}`) || !isLacking(token) || !isLacking(next)) return [];
    const message = `The post asks for “${token.text} ${next.text}”, and your facts do not mention it. Is it true?`;
    return {
      rule: "unknown-skill",
      isCertain: false,
      range: rangeOf([token, next]),
      message,
      fact: near[0]?.entry.fact,
    };
  });
}
