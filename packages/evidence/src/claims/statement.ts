import { sumOf } from "@sincerely/core";
import { isPastTense, lineOf, type Token, tokenize } from "@sincerely/english";
import type { Sentence } from "@sincerely/prose";
import { type Clause, readClauses, type Stance } from "./clauses";
import type { Evidence } from "./material";
import { isContent, likeness, type Vocabulary } from "./meaning";
import { findMentions, type Mention } from "./mentions";
import { findSupport, type Support } from "./support";

/** Something that a sentence says of the writer, with the job it is set in. */
export type Claim = {
  tokens: Token[];
  /** Its content words, names of employers aside. */
  words: Token[];
  employer: string | null;
  /** Where the employer is named, unless it is carried over from an earlier sentence. */
  mention: Mention | null;
  support: Support;
  isListItem: boolean;
};

export type Statement = Sentence & {
  tokens: Token[];
  clauses: Clause[];
  claims: Claim[];
  /** Tokens that name the post's company or role, or an employer of the user. */
  named: ReadonlySet<Token>;
  /** The last employer named. */
  employer: string | null;
};

/** What earlier sentences have set up: the last employer named, and the lead-in of the list that this one is in. */
export type Setting = { employer: string | null; leadIn: Statement | null; isListItem: boolean };

const POINTS_BACK =
  /^(?:while |also |when )?there(?! (?:is|are|was|were|has|have))\b|\b(?:in|during) (?:that|the same) (?:role|job|position)\b|\bi (?:\w+ ){1,12}there \.$/;
const REFERENCE =
  /\b(?:ref(?:erence)?|requisition|job (?:id|code|number))\b[.:]? (?:(?:no\.|number) )?#?[a-z/-]{0,12}\d[\w/-]{0,20}/gi;
const NOW = /\b(?:in|at) my (?:current|present) (?:role|job|position|employer|company)\b/;
const ANOTHER_TIME = /^(?:earlier|previously|later|elsewhere|before|prior)$/;
const ONLY_A_DATE = /\b(?:before|after|since|until|prior to|joining|leaving|left|from|to|than|like)$/;

export function readStatement(sentence: Sentence, setting: Setting, evidence: Evidence): Statement {
  // The post's reference looks like a name and a figure, and is neither.
  const { reference } = evidence.job;
  const blank = (text: string) => " ".repeat(text.length);
  const wording = (reference ? sentence.text.replaceAll(reference, blank) : sentence.text).replace(REFERENCE, blank);
  const all = tokenize(wording, sentence.start);
  const tokens = all.slice(
    Math.max(
      0,
      all.findIndex(({ kind, word }) => kind !== "mark" || /\p{Sc}/u.test(word)),
    ),
  );
  const company = findMentions(tokens, [{ name: "", tokens: evidence.post.company }]);
  const role = findMentions(tokens, [{ name: "", tokens: evidence.post.role }]);
  const mentions = findMentions(tokens, evidence.employers);
  const isOwn = (token: Token | undefined) => mentions.some(({ tokens: [first] }) => first === token);
  const companyAt = new Set(company.flatMap(({ tokens: [first] }) => (first && !isOwn(first) ? first.start : [])));
  const named = new Set([...company, ...mentions].flatMap((mention) => mention.tokens));
  const clauses = readClauses(tokens, companyAt, () =>
    mentions.length ? "claim" : unmarkedStance(tokens, setting, evidence),
  );

  const line = lineOf(tokens);
  const current = evidence.positions.filter(({ end }) => end === "present");
  let carried = setting.leadIn?.employer ?? null;
  if (POINTS_BACK.test(line)) carried = setting.employer;
  else if (NOW.test(line) && current.length === 1) carried = current[0]?.employer ?? null;
  const settings = mentions.filter(({ at }) => !ONLY_A_DATE.test(lineOf(tokens.slice(Math.max(0, at - 2), at))));

  const claims = clauses
    .filter(({ stance }) => stance === "claim")
    .flatMap((clause) => splitByJob(clause.tokens, settings))
    .map((part, index): Claim => {
      const mention = settings.find(({ tokens: [first] }) => first && part.includes(first)) ?? null;
      const words = part.filter((token) => isContent(token) && !named.has(token));
      const employer = mention?.name ?? (index === 0 && mentions.length === 0 ? carried : null);
      return {
        tokens: part,
        words,
        employer,
        mention,
        support: findSupport(words, evidence),
        isListItem: setting.isListItem,
      };
    });
  for (const token of role.flatMap((mention) => mention.tokens)) named.add(token);
  return { ...sentence, tokens, clauses, claims, named, employer: settings.at(-1)?.name ?? carried };
}

/** A sentence with no "I" and no "you" belongs to whichever it sounds more like: the resume or the post. */
function unmarkedStance(tokens: readonly Token[], { leadIn, isListItem }: Setting, evidence: Evidence): Stance {
  const [first] = tokens;
  if (first && isPastTense(first)) return "claim";
  if (isListItem)
    return /\b(?:you|your|hope|learn)\b/.test(lineOf(leadIn?.tokens ?? [])) && !leadIn?.claims.length
      ? "employer"
      : "claim";
  const share = (vocabulary: Vocabulary) => sumOf(tokens.filter(isContent), (word) => likeness(word, vocabulary));
  const isNarrative = tokens.some((token) => token.kind === "number" || /^(?:was|were)$/.test(token.word));
  const lead = share(evidence.words) - share(evidence.post.words);
  return lead > 0 || (lead === 0 && isNarrative && share(evidence.post.words) === 0) ? "claim" : "employer";
}

/** "At A I did this, and at B I did that" is two claims. */
function splitByJob(tokens: readonly Token[], mentions: readonly Mention[]): Token[][] {
  const starts = mentions.map(({ tokens: [first] }) => (first ? tokens.indexOf(first) : -1)).filter((at) => at >= 0);
  const isJoint = (at: number) => /^(?:;|and|but|while|then)$/.test(tokens[at]?.word ?? "");
  const cuts = starts.slice(1).flatMap((end, index) => {
    const start = starts[index] ?? 0;
    const joints = tokens.slice(start, end).flatMap((_, step) => (isJoint(start + step) ? start + step : []));
    return joints.findLast((at) => tokens[at]?.word === ";" || tokens[at - 1]?.word === ",") ?? joints.at(-1) ?? end;
  });
  const turns = tokens.flatMap(({ word }, at) => (ANOTHER_TIME.test(word) && isJoint(at - 1) ? at : []));
  const bounds = [0, ...cuts, ...turns].sort((a, b) => a - b);
  return bounds.map((from, index) => tokens.slice(from, bounds[index + 1])).filter((part) => part.length > 0);
}
