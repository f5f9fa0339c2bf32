import type { Fact } from "@sincerely/core";
import { lineOf, type Token, tokenize } from "@sincerely/english";
import { type Sentence, splitSentences } from "@sincerely/prose";
import { type Near, nearest } from "../facts/entries";
import { contentOf } from "../facts/likeness";
import { type Owners, readStances, type Span } from "../wording/stances";
import { type Material, wordingOf } from "./material";
import { findMentions, type Mention } from "./mentions";

/** A line of a draft and its place there. A `label`, such as an address or a greeting, claims nothing. */
export type Passage = { text: string; start: number; kind: "prose" | "item" | "label" };

/** Something that a sentence says of the writer, with the job it is set in. */
export type Claim = Span & {
  employer: string | null;
  /** Where the employer is named, unless it is carried over from an earlier sentence. */
  mention: Mention | null;
  /** The facts that share its words, names of employers aside. */
  near: Near[];
};

export type Statement = Sentence & {
  isLabel: boolean;
  /** The text of the sentence before it. */
  before: string;
  tokens: Token[];
  spans: Span[];
  claims: Claim[];
  /** For each token, how likely it is to be part of a claim. */
  claimed: number[];
  owners: Owners;
  /** The employers that it names or points back at. */
  employers: string[];
  /** The fact that it repeats word for word. */
  repeats: Fact | undefined;
};

// Words are compared with one another, so text with no full stops is read in pieces this long.
const PIECE = /\S[\s\S]{0,800}(?=\s|$)|\S{1,800}/g;
const POINTS_BACK =
  /^(?:while |also |when )?there(?! (?:is|are|was|were|has|have))\b|\b(?:in|during) (?:that|the same) (?:role|job|position)\b|\bi (?:\w+ ){1,12}there \.$/;
const NOW = /\b(?:in|at|for|with) my (?:current|present) (?:role|job|position|employer|company|client)\b/;
const REFERENCE =
  /\b(?:ref(?:erence)?|requisition|competition|job (?:id|code|number))\b[.:]? (?:(?:no\.|number) )?#?[a-z/-]{0,12}\d[\w/-]{0,20}/gi;
const PHONE =
  /(?:\+\d{1,3}[ .-]?)?(?:\(\d{2,5}\) ?)?\b(?:\d{3}[.-](?:\d{3}[.-])?\d{4}|\d{2,5}(?: \d{3,6}){1,2}(?<=[\d ]{10}))\b/g;
const ONLY_A_DATE = /\b(?:before|after|since|until|prior to|joining|leaving|left|from|to|than|like)$/;

/** Each sentence of a draft, with what it claims. */
export function readStatements(passages: readonly Passage[], material: Material): Statement[] {
  const statements: Statement[] = [];
  let leadIn: Statement | undefined;
  let lastEmployer: string | null = null;
  for (const passage of passages) {
    const [isItem, isLabel] = [passage.kind === "item", passage.kind === "label"];
    if (!isItem) leadIn = undefined;
    for (const sentence of sentencesOf(passage)) {
      const tokens = tokensOf(sentence, material);
      const line = lineOf(tokens);
      const current = material.positions.filter(({ end }) => end === "present");
      const now = NOW.test(line) && current.length === 1 ? current[0]?.employer : null;
      const carried: string | null =
        (POINTS_BACK.test(line) ? lastEmployer : (now ?? leadIn?.employers.at(-1))) ?? null;
      // An item has no subject of its own, and is the writer's unless the list is of what the employer wants.
      const isOwnItem = isItem && (!leadIn || !/\byour?\b/i.test(leadIn.text) || leadIn.claims.length > 0);
      const statement = readStatement(
        { ...sentence, isLabel, tokens, before: statements.at(-1)?.text ?? "" },
        carried,
        isOwnItem,
        material,
      );
      lastEmployer = statement.employers.at(-1) ?? lastEmployer;
      if (!isItem && sentence.text.endsWith(":")) leadIn = statement;
      statements.push(statement);
    }
  }
  return statements;
}

const sentencesOf = ({ text, start }: Passage): Sentence[] =>
  splitSentences(text, start).flatMap((sentence) =>
    [...sentence.text.matchAll(PIECE)].map(({ 0: piece, index }) => {
      const from = sentence.start + index;
      return { text: piece, start: from, end: from + piece.length };
    }),
  );

/** The post's reference and a phone number look like names and figures, and are neither. */
function tokensOf({ text, start }: Sentence, { job: { reference } }: Material): Token[] {
  const blank = (found: string) => " ".repeat(found.length);
  const all = tokenize(
    (reference ? text.replaceAll(reference, blank) : text).replace(REFERENCE, blank).replace(PHONE, blank),
    start,
  );
  return all.slice(
    Math.max(
      0,
      all.findIndex(({ kind, word }) => kind !== "mark" || /\p{Sc}/u.test(word)),
    ),
  );
}

function ownersOf(tokens: readonly Token[], { post, employers }: Material): Owners {
  const marked = (names: Parameters<typeof findMentions>[1], owner: "employer" | "company" | "role") =>
    findMentions(tokens, names).flatMap((mention) => mention.tokens.map((token) => [token, owner] as const));
  return new Map([
    ...marked([post.role], "role"),
    ...marked([post.company], "company"),
    ...marked(employers, "employer"),
  ]);
}

function readStatement(
  sentence: Sentence & Pick<Statement, "isLabel" | "tokens" | "before">,
  carried: string | null,
  isOwnItem: boolean,
  material: Material,
): Statement {
  const { tokens } = sentence;
  const owners = ownersOf(tokens, material);
  const { spans, claimed } =
    isOwnItem && !tokens.some(({ word }) => word === "i")
      ? { spans: [{ stance: "claim", tokens, chance: 1 } satisfies Span], claimed: tokens.map(() => 1) }
      : readStances(tokens, owners);
  const mentions = findMentions(tokens, material.employers);
  const settings = mentions.filter(({ at }) => !ONLY_A_DATE.test(lineOf(tokens.slice(Math.max(0, at - 2), at))));
  const claims = spans
    .filter((span) => span.stance === "claim" && contentOf(span.tokens).length > 0)
    .map((span, index): Claim => {
      const named = settings.filter((mention) => mention.tokens.some((token) => span.tokens.includes(token)));
      // With two employers in one claim, which deed is whose is a matter of meaning.
      const mention = (named.length === 1 && named[0]) || null;
      const employer = mention?.name ?? (index === 0 && mentions.length === 0 ? carried : null);
      const near = nearest(
        span.tokens.filter((token) => owners.get(token) !== "employer"),
        material.entries,
      );
      return { ...span, employer, mention, near };
    });
  const employers = settings.length > 0 ? settings.map(({ name }) => name) : carried ? [carried] : [];
  const repeats = material.verbatim.get(wordingOf(tokenize(sentence.text)));
  return { ...sentence, spans, claims, claimed, owners, employers, repeats };
}
