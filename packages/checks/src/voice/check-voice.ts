import { NO_HABITS, overlaps } from "@sincerely/core";
import { bannedFinder } from "@sincerely/english";
import { countWords, measureStyle, splitSentences } from "@sincerely/prose";
import { type CheckContext, type Finding, type Source, type Voice, withoutOverlaps } from "../findings/finding";
import type { Line } from "../findings/layout";
import { type Fingerprint, judgeNearness, usualSentenceWords } from "./nearness";
import type { Span } from "./phrases";
import { checkPunctuation } from "./punctuation";
import { checkContractions, checkRegister, checkStockPhrases } from "./wording";

const fold = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s.,]+/g, " ")
    .trim()} `;

/** Tells whether the user wrote these words, or they name the job. Neither is the writer's to change. */
function ownWords({ facts, job }: CheckContext): (words: string) => boolean {
  const written = [...facts.map(({ text }) => text), job.role ?? "", job.company ?? ""].map(fold).join("\n");
  return (words) => written.includes(fold(words));
}

type Draft = { text: string; lines: readonly Line[]; sources: readonly Source[]; isEnglish: boolean };

const sentencesOf = (lines: readonly Line[]): Span[] =>
  lines
    .filter(({ part }) => part === "body" || part === "item")
    .flatMap(({ text, start }) => splitSentences(text, start));

/** Stock phrasing and banned words, and, given a fingerprint, what strays from it. */
export function checkVoice(draft: Draft, context: CheckContext): { findings: Finding[]; voice: Voice | null } {
  const { style, habits = NO_HABITS, neverUse = [], approved } = context;
  const bannedIn = bannedFinder(neverUse);
  const findBanned = (words: string) =>
    bannedIn(words).map(
      (range): Finding => ({
        rule: "never-use",
        range,
        message: `“${words.slice(range.start, range.end)}” is on your list of words that you never use.`,
      }),
    );
  const banned = findBanned(draft.text);
  if (!draft.isEnglish) return { findings: banned, voice: null };

  const isOwn = ownWords(context);
  const all = sentencesOf(draft.lines);
  // What they wrote and then approved is their voice, however far the fingerprint lags behind.
  const sentences = all.filter((sentence) => !approved?.own.some((range) => overlaps(range, sentence)));
  const wording = sentences
    .flatMap((sentence) => [
      ...checkStockPhrases(sentence, isOwn),
      ...(style ? checkRegister(sentence, style.formality, isOwn) : []),
      ...checkPunctuation(sentence, habits, isOwn),
      ...checkContractions(sentence, habits),
    ])
    .map((finding) => ({
      ...finding,
      suggestions: (finding.suggestions ?? []).filter((suggestion) => findBanned(suggestion).length === 0),
    }));
  const findings = withoutOverlaps([...withReplacements(banned, wording), ...wording], draft.text);
  if (!style || all.length === 0) return { findings, voice: null };

  const fingerprint = { style, habits };
  const factStarts = new Set(draft.sources.map(({ start }) => start));
  return {
    findings: [
      ...findings,
      ...sentences.flatMap((sentence) => checkSentence(sentence, fingerprint, factStarts.has(sentence.start))),
    ],
    voice: approved ? { nearness: 1, reasons: [] } : judgeNearness(draft, fingerprint, findings),
  };
}

/** A banned word inside a phrase that has a plain replacement goes with that phrase. */
function withReplacements(banned: Finding[], wording: Required<Pick<Finding, "range" | "suggestions">>[]): Finding[] {
  const fixAt = new Map<number, (typeof wording)[number]>();
  for (const fix of wording.filter(({ suggestions }) => suggestions.length > 0).reverse())
    for (let at = fix.range.start; at < fix.range.end; at++) fixAt.set(at, fix);
  return banned.map((finding) => {
    const fix = fixAt.get(finding.range.start);
    return fix && fix.range.end >= finding.range.end
      ? { ...finding, range: fix.range, suggestions: fix.suggestions }
      : finding;
  });
}

// Anyone's sentences run to twice their mean, and one achievement with its setting can take 30 words.
const TOO_LONG_TIMES = 2;
const NEVER_TOO_LONG = 32;
// A short sentence scores as casual whoever wrote it.
const FEWEST_WORDS_FOR_TONE = 9;
// One sentence's score is noisy. An account of work is formal in anyone's voice, so that side has more room.
const TOO_CASUAL_BY = 0.6;
const TOO_FORMAL_BY = 0.7;

/** Faults of a whole sentence. None has a mechanical fix. */
function checkSentence({ text, start, end }: Span, fingerprint: Fingerprint, statesFact: boolean): Finding[] {
  const range = { start, end };
  const words = countWords(text);
  const usual = Math.round(usualSentenceWords(fingerprint));
  if (words > Math.max(NEVER_TOO_LONG, usual * TOO_LONG_TIMES))
    return [
      {
        rule: "long-sentence",
        range,
        message: `This sentence has ${words} words, and yours have about ${usual}. Split it.`,
      },
    ];
  if (words < FEWEST_WORDS_FOR_TONE) return [];
  const gap = measureStyle(text).summary.formality - fingerprint.style.formality;
  if (gap < -TOO_CASUAL_BY)
    return [{ rule: "too-casual", range, message: "This sentence is far more casual than you usually write." }];
  if (gap > TOO_FORMAL_BY && !statesFact)
    return [{ rule: "too-formal", range, message: "This sentence is far more formal than you usually write." }];
  return [];
}
