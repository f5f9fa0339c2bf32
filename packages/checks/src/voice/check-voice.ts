import { NO_HABITS } from "@sincerely/core";
import { bannedFinder } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { type CheckContext, type Finding, type Source, type Voice, withoutOverlaps } from "../findings/finding";
import type { Line } from "../findings/layout";
import { judgeNearness } from "./nearness";
import type { Span } from "./phrases";
import { checkPunctuation } from "./punctuation";
import { checkSentence } from "./sentences";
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
  const { style, habits = NO_HABITS, neverUse = [] } = context;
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
  const sentences = sentencesOf(draft.lines);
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
  if (!style || sentences.length === 0) return { findings, voice: null };

  const fingerprint = { style, habits };
  const factStarts = new Set(draft.sources.map(({ start }) => start));
  return {
    findings: [
      ...findings,
      ...sentences.flatMap((sentence) => checkSentence(sentence, fingerprint, factStarts.has(sentence.start))),
    ],
    voice: judgeNearness(draft, fingerprint, findings),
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
