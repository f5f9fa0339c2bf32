import { type Brief, type Change, overlaps, type PatchReply, type PatchRequest, type Problem } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { proposeDrop } from "./drop";
import { proposeFit } from "./fit";
import { BULLET } from "./passages";
import { standAlone } from "./references";
import { remediesFor } from "./remedies";
import { proposeRestyle } from "./restyle";

const DECLINE = { action: "decline" } as const;
const replyWith = (text: string): PatchReply => (text ? { action: "replace", text } : { action: "delete" });

/** The mildest remedy that has not failed yet. */
export function patch(brief: Brief, request: PatchRequest): PatchReply {
  if (request.scope === "paragraph") return patchParagraph(brief, request);
  const { snippet, problems, before, failures } = request;
  const next = remediesFor(snippet, problems, brief, before).find(
    (remedy) => !failures.some(({ replacement }) => replacement === remedy),
  );
  return next === undefined ? DECLINE : replyWith(next);
}

/** The last remedy, and with it whatever the following sentences need in order to stand. */
function patchParagraph(brief: Brief, { snippet, problems }: PatchRequest): PatchReply {
  const sentences = splitSentences(snippet);
  const touched = sentences.filter((sentence) => problems.some((problem) => overlaps(problem, sentence)));
  const [start, end] = [touched[0]?.start ?? 0, touched.at(-1)?.end ?? 0];
  const faulty = snippet.slice(start, end);
  const own = problems.map(
    (problem): Problem => ({ ...problem, start: problem.start - start, end: problem.end - start }),
  );
  const remedy = remediesFor(faulty, own, brief, "").at(-1);
  if (remedy === undefined) return DECLINE;

  let rest = "";
  for (const sentence of sentences.filter((one) => one.start >= end)) {
    const mended = standAlone(sentence.text, faulty, brief);
    rest = mended && mended + snippet.slice(sentence.end);
    if (rest) break;
  }
  const text = [snippet.slice(0, start).trimEnd(), remedy, rest].filter(Boolean).join(" ");
  const marker = text && !BULLET.test(text) ? (BULLET.exec(snippet)?.[0] ?? "") : "";
  return replyWith(marker + text);
}

/** A problem on each sentence that the change concerns, with its new text as the suggestion. An empty one deletes. */
export function proposeChange(text: string, change: Change, brief: Brief): Problem[] {
  switch (change.type) {
    case "fit":
      return proposeFit(text, change, brief);
    case "restyle":
      return proposeRestyle(text, change.nudge, brief);
    case "drop":
      return proposeDrop(text, change, brief);
  }
}
