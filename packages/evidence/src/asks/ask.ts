// What code can read of a line of the post.
import { isAcronym, isCapitalised, readDuration, type Token, tokenize } from "@sincerely/english";
import { BACHELOR, CERTIFYING, degreesIn, standingOf } from "../facts/credentials";
import type { Entry } from "../facts/entries";
import { contentOf } from "../facts/likeness";
import { FRAMING } from "../wording/plain-terms";

export type Ask = ReturnType<typeof readAsk>;

const levelsIn = (text: string): number[] => {
  const levels = degreesIn(text).map(({ level }) => level);
  return levels.length === 0 && /\bdegree\b(?! of)/i.test(text) ? [BACHELOR] : levels;
};

export function readAsk(text: string) {
  const duration = readDuration(text);
  const rest = duration?.rest ?? text;
  const degrees = degreesIn(rest);
  const isDegree = ({ start, word }: Token) =>
    word === "degree" || degrees.some((degree) => start >= degree.start && start <= degree.end);
  const all = tokenize(rest);
  // "Advanced" frames "Advanced SQL", but is part of the name "Advanced Life Support".
  const isFraming = (token: Token, at: number) =>
    FRAMING.has(token.stem) &&
    !(isCapitalised(token) && [1, 2].every((step) => /^\p{Lu}\p{Ll}/u.test(all[at + step]?.text ?? "")));
  const tokens = all.filter((token, at) => !isDegree(token) && !isFraming(token, at));
  const wish = all.find(({ word }, at) => at > 0 && /^(?:ideally|preferably)$/.test(word));
  const words = contentOf(tokens);
  return {
    text,
    /** Without what is only wished for. */
    tokens: tokens.filter(({ start }) => !wish || start < wish.start),
    words,
    names: words.filter((token) => isAcronym(token) || (isCapitalised(token) && token !== all[0])),
    /** Any one of its parts may do. */
    isChoice: /\bor\b|\bsuch as\b|\be\.g\b|\blike\b|\bideally\b|\bpreferably\b|\//i.test(text),
    months: duration?.months ?? 0,
    /** The lowest that it accepts. */
    degree: levelsIn(text)[0],
    wantsPaper: CERTIFYING.test(text),
  };
}

export const holdsDegree = ({ fact, text }: Entry, level: number): boolean =>
  fact.position === null && standingOf(text) === "held" && levelsIn(text).some((held) => held >= level);

/** Whether a fact, or this part of its text, tells of a course, a licence or a certificate. */
export const isOnPaper = ({ kind, section }: Entry["fact"], text: string): boolean =>
  kind === "education" || CERTIFYING.test(`${section} ${text}`);
