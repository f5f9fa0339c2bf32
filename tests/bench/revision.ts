import { join } from "node:path";
import { reviseText } from "@sincerely/ai/drafting";
import { checkDraft } from "@sincerely/checks";
import { composer } from "@sincerely/composer";
import { listFacts, overlaps, type Range, type Writer } from "@sincerely/core";
import { applyPatches, countWords, splitSentences } from "@sincerely/prose";
import { type Case, type Claim, LABELLED, readCases, TODAY } from "../quality/labelled";

type Measurement = { measure: string; value: string; target: string; met: boolean };
type Trial = Awaited<ReturnType<typeof tryLetter>>;

const LETTER_WORDS = 350;
const SENTENCES_A_PARAGRAPH = 4;
const ALTERED = new Set(["number", "moved"]);

export async function run(sharedDir: string): Promise<Measurement[]> {
  const given = readCases(join(sharedDir, "cases"));
  const sets = {
    "given cases": given,
    "other trades": [LABELLED.cases, LABELLED.development]
      .flatMap(readCases)
      .filter(({ name }) => !given.some((known) => known.name === name)),
    "held-out trades": readCases(LABELLED.heldOut),
  };
  const measurements: Measurement[] = [];
  for (const [label, cases] of Object.entries(sets)) {
    const trials: Trial[] = [];
    for (const one of cases) for (const claims of lettersFor(one)) trials.push(await tryLetter(one, claims));
    measurements.push(...report(`${label} (${trials.length} letters)`, trials));
  }
  return measurements;
}

/** Each letter has the supported claims, up to 350 words, and two unsupported ones. Every one is planted once. */
function lettersFor({ claims }: Case): Claim[][] {
  const untrue = claims.filter(({ supported }) => !supported);
  const half = Math.ceil(untrue.length / 2);
  return untrue.slice(0, half).map((first, index) => {
    const planted = [first, ...untrue.slice(half + index, half + index + 1)];
    let words = countWords(planted.map(({ text }) => text).join(" "));
    const letter = claims.filter(({ supported, text }) => {
      if (supported) words += countWords(text);
      return supported && words <= LETTER_WORDS;
    });
    for (const [turn, claim] of planted.entries()) letter.splice((index + 1 + turn * 7) % letter.length, 0, claim);
    return letter;
  });
}

async function tryLetter({ resume, job }: Case, claims: Claim[]) {
  let text = `Dear ${job.recipient ?? "Hiring Manager"},`;
  const placed = claims.map((claim, index) => {
    text += (index % SENTENCES_A_PARAGRAPH === 0 ? "\n\n" : " ") + claim.text;
    return { ...claim, start: text.length - claim.text.length, end: text.length };
  });
  text += `\n\nSincerely,\n${resume.name}`;

  let written = 0;
  const counting: Writer = {
    ...composer,
    async patch(brief, request) {
      const reply = await composer.patch(brief, request);
      written += reply.action === "replace" ? countWords(reply.text) : 0;
      return reply;
    },
  };
  const request = { kind: "cover-letter", resume, job, limit: null, today: TODAY } as const;
  const revised = await reviseText(counting, request, text);
  const errorsIn = (draft: string) =>
    checkDraft(draft, { facts: listFacts(resume), job, author: resume, today: TODAY }).problems.filter(
      ({ category, severity }) => category === "fact" && severity === "error",
    );
  const [before, after] = [errorsIn(text), errorsIn(revised.text)];
  const remaining = after.filter(({ rule, quote }) => before.some((old) => old.rule === rule && old.quote === quote));

  const patchOn = (range: Range) => revised.patches.find((patch) => overlaps(patch, range));
  // In a rewritten paragraph, a sentence counts as lost when fewer come back than the other claims account for.
  const isLost = (claim: Claim & Range) => {
    const patch = patchOn(claim);
    if (!patch || patch.replacement.includes(claim.text)) return false;
    const others = placed.filter((one) => one !== claim && overlaps(one, patch) && one.supported);
    return splitSentences(patch.replacement).length <= others.length;
  };
  const altered = placed.filter(({ supported, kind }) => !supported && ALTERED.has(kind));
  const fallsOnSentences = ({ start, end, quote }: Range & { quote: string }) =>
    quote === text.slice(start, end) &&
    placed.every((one) => !overlaps(one, { start, end }) || quote.includes(one.text));
  return {
    errors: before.length,
    gone: before.length - remaining.length,
    added: after.length - remaining.length,
    removed: placed.filter((claim) => claim.supported && isLost(claim)).length,
    altered: altered.length,
    restored: altered.filter((claim) => !revised.text.includes(claim.text) && !isLost(claim)).length,
    intact: Number(applyPatches(text, revised.patches) === revised.text && revised.patches.every(fallsOnSentences)),
    share: written / countWords(text),
    words: countWords(text),
  };
}

function report(label: string, trials: Trial[]): Measurement[] {
  const sum = (key: keyof Trial) => trials.reduce((total, trial) => total + trial[key], 0);
  const rate = (measure: string, count: number, total: number, least: number) => ({
    measure: `${measure}, ${label}`,
    value: `${((100 * count) / total).toFixed(1)}% (${count} of ${total})`,
    target: `at least ${least}%`,
    met: 100 * count >= least * total,
  });
  const none = (measure: string, count: number) => ({
    measure: `${measure}, ${label}`,
    value: `${count}`,
    target: "0",
    met: count === 0,
  });
  const mean = (100 * sum("share")) / trials.length;
  const worst = 100 * Math.max(...trials.map(({ share }) => share));
  return [
    rate("Fact errors gone", sum("gone"), sum("errors"), 95),
    none("Fact errors added", sum("added")),
    none("Supported sentences removed", sum("removed")),
    rate("Altered figures and employers restored", sum("restored"), sum("altered"), 80),
    rate("Byte-identical outside the patches", sum("intact"), trials.length, 100),
    {
      measure: `Words written, retries included, against a rewrite, ${label}`,
      value: `${mean.toFixed(1)}% of ${Math.round(sum("words") / trials.length)} (worst ${worst.toFixed(1)}%)`,
      target: "at most 25% on average",
      met: mean <= 25,
    },
  ];
}
