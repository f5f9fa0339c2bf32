import { lineOf, type Token } from "@sincerely/english";
import { CLAIM, DENIAL, ECHO, EMPLOYER, OFFER, WISH } from "./stances";

/** What a stretch of a sentence does. Only a `claim` needs a fact behind it. */
export type Stance = "claim" | "wish" | "denial" | "employer";

export type Clause = { stance: Stance; tokens: Token[] };

const PAUSE = /^[,;:()—–-]$/;
const CONJUNCTION = /^(?:but|although|though|while|whereas|because|so|which|where|when|once|rather|instead)$/;
const MODAL = /^(?:would|will|could|should)$/;
const PERSON = /^(?:i|my|you|your)$/;
const AUXILIARY = /^(?:i|my|we|you|your|am|have|would|will|look|hope|can|not|thank)$/;
// Where "my …" ends inside a wish: "bring my experience | to a team that…".
const END_OF_POSSESSION = /^(?:to (?!\d)|(?:at|for|in|into|on|as|with|and) (?:this|a|an|the|learn\w*)\b)/;
const GROWING =
  /\b(?:deepen|develop|grow|expand|broaden|extend|build|earn|complete|finish|get|gain|obtain|pursue|begin|start|add|to)$/;

/**
 * Splits a sentence by what each part does, since one sentence can wish, admit and claim.
 * `companyAt` holds the offsets where the post's company is named, and `otherwise` applies when nothing marks a stance.
 */
export function readClauses(
  tokens: readonly Token[],
  companyAt: ReadonlySet<number>,
  otherwise: () => Stance,
): Clause[] {
  const pieces = splitPieces(tokens, companyAt);
  const own = pieces.map((piece) => cueOf(piece, companyAt));
  // A bare subject goes with its verb: "…, and Rust | would be new to me".
  const cues = own.map(
    (cue, index) =>
      cue ??
      (MODAL.test(pieces[index + 1]?.[0]?.word ?? "") && pieces[index]?.at(-1)?.kind === "word"
        ? (own[index + 1] ?? null)
        : null),
  );
  let running = cues.find((cue) => cue !== null) ?? otherwise();
  const clauses = pieces.map((piece, index): Clause => {
    const before = lineOf(pieces[index - 1] ?? []);
    const [cue, line] = [cues[index], lineOf(piece)];
    if (running === "wish" && OFFER.test(line)) return { stance: "claim", tokens: piece };
    const isEmbedded =
      piece[0]?.word === "my" && /\w$/.test(before) && !/\b(?:and|but|so|because|although|though|while)$/.test(before);
    if (isEmbedded && (running === "denial" || (running === "wish" && GROWING.test(before))))
      return { stance: running, tokens: piece };
    if (cue && !isEmbedded && !(cue === "employer" && running === "wish")) running = cue;
    return { stance: isEmbedded && cue ? cue : running, tokens: piece };
  });
  const last = lineOf(clauses.at(-1)?.tokens ?? []);
  const isEchoed = ECHO.test(last) && clauses.every(({ stance }) => stance === "employer" || stance === "claim");
  return joinAlike(isEchoed ? clauses.map((clause) => ({ ...clause, stance: "claim" })) : clauses);
}

function splitPieces(tokens: readonly Token[], companyAt: ReadonlySet<number>): Token[][] {
  const pieces: Token[][] = [];
  tokens.forEach((token, index) => {
    const piece = pieces.at(-1);
    const [before = "", next = ""] = [tokens[index - 1]?.word, tokens[index + 1]?.word];
    const ahead = `${token.word} ${next}`;
    const opener = piece?.[0]?.word ?? "";
    const opens =
      PAUSE.test(before) ||
      companyAt.has(token.start) ||
      (CONJUNCTION.test(token.word) && before !== "would") ||
      (PERSON.test(token.word) && before !== "thank") ||
      (token.word === "and" && AUXILIARY.test(next)) ||
      (/^(?:would|will|could|should|bring|bringing|offer|leverage)$/.test(token.word) &&
        !/^(?:i|you|and)$/.test(before)) ||
      (/^(?:my|bring|bringing|offer|leverage)$/.test(opener) && END_OF_POSSESSION.test(ahead));
    if (opens || !piece) pieces.push([token]);
    else piece.push(token);
  });
  return pieces;
}

function cueOf(piece: readonly Token[], companyAt: ReadonlySet<number>): Stance | null {
  const line = lineOf(piece);
  if (DENIAL.test(line)) return "denial";
  if (WISH.test(line)) return "wish";
  if (EMPLOYER.test(line) || companyAt.has(piece[0]?.start ?? -1)) return "employer";
  return CLAIM.test(line) || /^and (?:have|am) /.test(line) ? "claim" : null;
}

function joinAlike(clauses: readonly Clause[]): Clause[] {
  const joined: Clause[] = [];
  for (const { stance, tokens } of clauses) {
    const last = joined.at(-1);
    if (last?.stance === stance) last.tokens.push(...tokens);
    else joined.push({ stance, tokens: [...tokens] });
  }
  return joined;
}
