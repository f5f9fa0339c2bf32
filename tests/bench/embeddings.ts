// Whether embeddings would help the fact check or the choice of achievements. The product uses them for neither.

import { writeDraft } from "@sincerely/ai/drafting";
import { checkDraft } from "@sincerely/checks";
import { composer } from "@sincerely/composer";
import { type Embedder, similarity } from "@sincerely/revise";
import { type Case, LABELLED, readCases } from "../quality/labelled";
import { loadEmbedders } from "./embeddings/embedders";

const CUTS = Array.from({ length: 21 }, (_, step) => step / 20);

const row = (measure: string, value: string) => ({ measure, value, target: "(comparison)", met: true });

async function nearest(embedder: Embedder, text: string, among: string[]): Promise<number> {
  const [vector = [], ...others] = await embedder.embed([text, ...among]);
  return Math.max(0, ...others.map((other) => similarity(vector, other)));
}

async function judgeClaims(applications: Case[], embedder: Embedder) {
  const judged = [];
  for (const { claims, facts, context } of applications) {
    for (const { text, supported } of claims) {
      const { problems } = checkDraft(text, context);
      const score = await nearest(
        embedder,
        text,
        facts.map((fact) => fact.text),
      );
      judged.push({ supported, score, flagged: problems.some(({ category }) => category === "fact") });
    }
  }
  return judged;
}

/** Similarity to the nearest fact overrules the checker: below one cut it flags, above another it clears. */
async function factCheckRow(label: string, embedder: Embedder) {
  const development = await judgeClaims([LABELLED.cases, LABELLED.development].flatMap(readCases), embedder);
  const heldOut = await judgeClaims(readCases(LABELLED.heldOut), embedder);
  const errors = (claims: typeof heldOut, low: number, high: number) =>
    claims.filter(({ supported, flagged, score }) => supported === (flagged ? score <= high : score < low)).length;
  // The cuts are the best for all the claims, which flatters the embedder: no gain here means none in use.
  const all = [...development, ...heldOut];
  const fewest = Math.min(...CUTS.flatMap((low) => CUTS.map((high) => errors(all, low, high))));
  return row(
    `Fact check, errors in ${all.length} claims: alone; with the best cuts on ${label}`,
    `${errors(all, 0, Infinity)}; ${fewest}`,
  );
}

/** The ranking picks as many achievements as the composer's letter tells. */
async function evidenceRow(label: string, embedder: Embedder) {
  let [marks, inLetter, inRanking] = [0, 0, 0];
  for (const { read, resume, job, facts } of readCases(LABELLED.cases)) {
    const { bestEvidence }: { bestEvidence: string[] } = JSON.parse(read("expected.json"));
    const { text } = await writeDraft(composer, { kind: "cover-letter", resume, job });
    const ranked = [];
    for (const fact of facts.filter(({ kind }) => kind === "achievement")) {
      ranked.push({ fact, score: await nearest(embedder, fact.text, [...job.requirements, ...job.duties]) });
    }
    const told = ranked.filter(({ fact }) => isTold(fact.text, text)).length;
    const picked = ranked.sort((a, b) => b.score - a.score).slice(0, told);
    const found = (within: string) => bestEvidence.filter((mark) => within.includes(mark)).length;
    marks += bestEvidence.length;
    inLetter += found(ranked.flatMap(({ fact }) => (isTold(fact.text, text) ? fact.text : [])).join("\n"));
    inRanking += found(picked.map(({ fact }) => fact.text).join("\n"));
  }
  return row(
    `Best evidence picked, of ${marks}: by the composer; by as many nearest on ${label}`,
    `${inLetter}; ${inRanking}`,
  );
}

/** The composer keeps most of an achievement's wording. */
function isTold(achievement: string, letter: string): boolean {
  const words = achievement.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];
  const holdsMost = (line: string) => words.filter((word) => line.includes(word)).length > words.length / 2;
  return letter.toLowerCase().split("\n").some(holdsMost);
}

export async function run() {
  const rows = [];
  for (const [label, embedder] of await loadEmbedders()) {
    rows.push(await factCheckRow(label, embedder), await evidenceRow(label, embedder));
  }
  return rows;
}
