// Which sentences of a passage could serve again, and what doubt there is of each.

import { type Brief, contradicts, overlaps, type Problem, sumOf, type WordingPart } from "@sincerely/core";
import { findRetold } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { dependsOn } from "../patching/references";
import { MADE_AFRESH } from "./compare";
import type { ComparedSentence } from "./read-letter";
import { scopeReader } from "./scope";
import { slotsIn } from "./slots";

/** Why an offer is not ticked until the user ticks it. */
export type OfferDoubt = "employer" | "pasted" | "suggested" | "unsupported";

export type Passage = { part: WordingPart; sentences: ComparedSentence[] };

/** One that `isOut` is not offered at all. */
export type Judged = ComparedSentence & { slotted: string; doubt: OfferDoubt | null; isOut: boolean };

const namesRole = ({ slotted }: Judged): boolean => slotsIn(slotted).includes("role");

export function judgeOf(brief: Brief, problems: readonly Problem[], saidElsewhere: readonly string[]) {
  const scopeOf = scopeReader(brief, saidElsewhere);

  function judge(sentence: ComparedSentence, part: WordingPart, earlier: readonly Judged[]): Judged {
    const { text, facts, by, kept, thoughts } = sentence;
    const followsNaming = part === "opening" && earlier.some(namesRole);
    const beside = facts.some((fact) => findRetold(text, [fact]).length > 0) ? "tells-fact" : "beside-fact";
    const { text: slotted, reach } = scopeOf(
      text,
      facts.length > 0 ? beside : followsNaming ? "where-reasons-go" : "other",
    );
    const found = problems.filter((problem) => problem.severity === "error" && overlaps(problem, sentence));
    const stock = by === "writer" ? thoughts.map((thought) => thought.stock) : [null];
    const previous = earlier.at(-1);
    const leansOn = previous && dependsOn(previous.text, text) ? previous : undefined;
    const doubts: [boolean, OfferDoubt][] = [
      [reach === "perhaps" && stock.includes(null), "employer"],
      [by === "pasted", "pasted"],
      [by === "patch", "suggested"],
      // As a new fact it is the user's word. Anywhere else it may be a slip, and would not be checked again.
      [(part !== "fact" || facts.length > 0) && found.some(({ category }) => category === "fact"), "unsupported"],
    ];
    const isSettled = kept !== undefined || saidElsewhere.includes(slotted);
    const doubt = isSettled ? undefined : doubts.find(([applies]) => applies)?.[1];
    const isOut =
      found.some(contradicts) ||
      stock.some((id) => MADE_AFRESH.includes(id)) ||
      (reach === "this" && !kept) ||
      (leansOn?.isOut ?? false);
    return { ...sentence, slotted, isOut, doubt: doubt ?? leansOn?.doubt ?? null };
  }

  return ({ part, sentences }: Passage): Judged[] => {
    const all: Judged[] = [];
    for (const sentence of sentences) all.push(judge(sentence, part, all));
    const offered = all.filter(({ isOut }) => !isOut);
    if (standsAlone(part, all)) return offered;
    const reason = offered.find(({ doubt }) => doubt)?.doubt ?? "employer";
    return offered.map((sentence) => ({ ...sentence, doubt: sentence.doubt ?? reason }));
  };
}

/** Whether what is sure of a passage is the user's and still does its job. If not, all of it waits for their tick. */
function standsAlone(part: WordingPart, all: readonly Judged[]): boolean {
  const sure = all.filter(({ doubt, isOut }) => doubt === null && !isOut);
  const isOwn = ({ by, kept }: Judged) => by !== "writer" || kept !== undefined;
  const words = (some: readonly Judged[]) => sumOf(some, ({ text }) => countWords(text));
  const keepsMost = words(sure) * 2 > words(all.filter(isOwn));
  if (!sure.some(isOwn)) return false;
  switch (part) {
    case "opening":
      return all.some(namesRole) ? sure.some(namesRole) : sure[0] === all[0];
    case "close":
      return keepsMost || sure.some(({ thoughts }) => thoughts.some(({ stock }) => stock === "meeting"));
    default:
      return keepsMost || all.every(({ facts }) => facts.length === 0);
  }
}
