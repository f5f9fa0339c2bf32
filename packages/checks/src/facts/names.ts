import {
  CALENDAR_WORDS,
  isAcronym,
  isCapitalised,
  isOpenWord,
  isPastTense,
  lineOf,
  rangeOf,
  type Token,
} from "@sincerely/english";
import { isInDictionary } from "@sincerely/english/synonyms";
import type { Claim, Evidence, Statement } from "@sincerely/evidence/claims";
import { findMentions, hasName, isEveryday, type Vocabulary } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { TOOL_KINDS } from "../lexicon/feats";
import { ORGANISATION_WORDS } from "../lexicon/plain-words";

type Name = { tokens: Token[]; text: string; before: string };

const HOME =
  /\b(?:based|live|living|lived|located|relocat\w+|mov\w+|grew up|home|commute|here) (?:\w+ )?(?:in|to|near|from)(?: the)?$/;
const WORKED_AT = /\b(?:i (?:have |once |previously )?(?:worked|interned)|my (?:time|years|internship)) (?:at|for)$/;
const JOINING =
  /\b(?:at|join|joining|part of|(?:work|working|apply|applying|contribute|come|drawn|me|skills|experience|bring \w+) (?:for|to|with)|admired?|about|why)$/;
// What follows an employer that opens a sentence: "Norvale taught me…", "Norvale is where I…".
const AS_EMPLOYER =
  /^(?:(?:\w+ly |has |had |also |first )?(?:taught|gave|given|showed|hired|promoted|trained|trusted|sent|put|made|asked) me|(?:is|was) where i|was my)\b/;

/** Runs of capitalised words. A sentence's first word counts only when something else shows it to be a name. */
function namesIn(tokens: readonly Token[], statement: Statement, { post }: Evidence): Name[] {
  const names: Name[] = [];
  tokens.forEach((token, at) => {
    if (!isCapitalised(token) || !isOpenWord(token) || statement.named.has(token) || CALENDAR_WORDS.has(token.word))
      return;
    const before = tokens[at - 1];
    if (before?.kind === "number" && before.end === token.start) return;
    const opens =
      token === statement.tokens[0] ||
      /^[:"“(.]$/.test(before?.word ?? "") ||
      /[:"“] ?$/.test(statement.text.slice(0, token.start - statement.start).slice(-2));
    const isVerb = isPastTense(token) || token.word.endsWith("ing");
    const leadsName = !isVerb && isCapitalised(tokens[at + 1]) && ORGANISATION_WORDS.has(tokens[at + 1]?.word ?? "");
    const isEmployer = () =>
      AS_EMPLOYER.test(lineOf(tokens.slice(at + 1, at + 5))) && !isVerb && !isEveryday(token) && !isInDictionary(token);
    if (opens && !isAcronym(token) && !leadsName && !isEmployer() && (isEveryday(token) || !post.names.has(token.stem)))
      return;
    const last = names.at(-1);
    if (last && last.tokens.at(-1) === before) last.tokens.push(token);
    else names.push({ tokens: [token], text: "", before: lineOf(tokens.slice(Math.max(0, at - 4), at)) });
  });
  return names.map((name) => ({ ...name, text: name.tokens.map(({ text }) => text).join(" ") }));
}

const isIn = ({ tokens }: Name, vocabulary: Vocabulary) => tokens.every((token) => hasName(token, vocabulary));
const initialsOf = (tokens: readonly Token[]) =>
  tokens
    .filter(isOpenWord)
    .map(({ word }) => word[0])
    .join("");
const isOrganisation = ({ tokens }: Name) =>
  tokens.length > 1 && tokens.some(({ word }) => ORGANISATION_WORDS.has(word));

function isInFacts(name: Name, evidence: Evidence): boolean {
  const [first] = name.tokens;
  if (
    isIn(name, evidence.words) &&
    (!isOrganisation(name) || evidence.entries.some(({ wordsWithJob }) => isIn(name, wordsWithJob)))
  )
    return true;
  if (name.tokens.length > 2) return evidence.words.has(initialsOf(name.tokens));
  // A maker's name before a known product, as in "Microsoft Excel", adds nothing.
  if (name.tokens.length === 2)
    return (
      /^(?:microsoft|ms|adobe|apache|amazon)$/.test(first?.word ?? "") &&
      isIn({ ...name, tokens: name.tokens.slice(1) }, evidence.words)
    );
  if (!first || !isAcronym(first)) return first?.word === "english";
  return (
    first.word === "cv" ||
    evidence.entries.some(({ tokens }) =>
      initialsOf(first.word.length > 2 ? tokens : tokens.filter(isCapitalised)).includes(first.word),
    )
  );
}

/** A skill, product or employer that the writer claims must be in the facts. */
export function checkNames(claim: Claim, statement: Statement, evidence: Evidence): Finding[] {
  const names = namesIn(claim.tokens, statement, evidence);
  const namesProduct = names.some((name) => isInFacts(name, evidence));
  return names.flatMap((name): Finding[] => {
    if (isInFacts(name, evidence) || HOME.test(name.before)) return [];
    if (namesProduct && name.tokens.every(({ word }) => TOOL_KINDS.has(word))) return [];
    const [retold] = claim.support.entries;
    const found = { range: rangeOf(name.tokens), fact: retold?.fact };
    if (isIn(name, evidence.post.words)) {
      const isOnlyAddressed =
        name.text === evidence.job.recipient || /\b(?:join|joining|apply for|applying for)(?: the)?$/.test(name.before);
      return isOnlyAddressed
        ? []
        : [{ ...found, rule: "unknown-skill", message: `The post mentions ${name.text}, but your facts do not.` }];
    }
    if (!isOrganisation(name) && !/\b(?:at|joined|worked for)$/.test(name.before)) {
      return [{ ...found, rule: "unknown-name", message: `${name.text} is not in your facts.` }];
    }
    const employer = claim.support.coverage > 0.5 ? retold?.fact.position?.employer : null;
    return [
      {
        ...found,
        rule: "unknown-employer",
        message: `${name.text} is not in your facts.`,
        suggestions: employer ? [employer] : [],
      },
    ];
  });
}

/** An organisation that the letter courts must be the one in the post. */
export function checkCompany(statement: Statement, evidence: Evidence): Finding[] {
  return statement.clauses
    .filter(({ stance }) => stance === "wish" || stance === "employer")
    .flatMap(({ tokens }) => namesIn(tokens, statement, evidence))
    .filter((name) => !isIn(name, evidence.post.words) && !isInFacts(name, evidence) && !HOME.test(name.before))
    .filter((name) => !/\b(?:on|via|through|from|learn\w*(?: \w+){0,2}|stud\w+(?: \w+)?)$/.test(name.before))
    .filter(
      (name) =>
        isOrganisation(name) ||
        JOINING.test(name.before) ||
        (name.tokens.length > 1 && /\bfor$/.test(name.before)) ||
        /['’]s$/.test(name.text),
    )
    .map((name) => {
      const { start, end } = rangeOf(name.tokens);
      return wrongCompany({ start, end: /['’]s$/.test(name.text) ? end - 2 : end }, evidence);
    });
}

/** Applying to a company is no evidence of having worked there. */
export function checkPastWithCompany({ tokens }: Statement, { post, employers, entries, job }: Evidence): Finding[] {
  const company = [{ name: "", tokens: post.company }];
  return findMentions(tokens, company)
    .filter(({ at }) => WORKED_AT.test(lineOf(tokens.slice(Math.max(0, at - 4), at))))
    .filter(() => ![...employers, ...entries].some((source) => findMentions(source.tokens, company).length > 0))
    .map((mention) => ({
      rule: "unknown-employer",
      range: rangeOf(mention.tokens),
      message: `Your facts show no work at ${job.company}.`,
    }));
}

export function wrongCompany(range: Finding["range"], { job: { company } }: Evidence): Finding {
  const message = company
    ? `This application is to ${company}.`
    : "The post does not name this company as the employer.";
  return { rule: "wrong-company", range, message, suggestions: company ? [company] : [] };
}
