// A model is told the user's wordings and cuts. This is the code that sees to it.

import type { Brief, Range, Wording } from "@sincerely/core";
import { occurrences } from "@sincerely/english";
import { applyPatches } from "@sincerely/prose";
import { ITEM_MARK, keptPart, namesJob, wordingOf } from "../saying/kept";
import { compare } from "./compare";
import type { ComparedSentence } from "./read-letter";
import { slotsIn, withSlots } from "./slots";

type Change = Range & { replacement: string };

/** `missed` are the wordings of facts that the draft tells in other words, where no sentence could safely be swapped. */
export function holdToWordings(text: string, brief: Brief): { text: string; missed: Wording[] } {
  const { wordings = [], cuts = [] } = brief;
  if (wordings.length + cuts.length === 0) return { text, missed: [] };
  const { greeting, sentences, signOff } = compare({ brief, draft: text, text, origins: [] }).after;
  const lacking = wordings.filter((wording) => occurrences(text, wording.text.replace(ITEM_MARK, "")).length === 0);
  const changes: Change[] = [];
  const swap = ([first, ...rest]: readonly Range[], replacement: string | null) => {
    if (first && replacement) changes.push({ ...first, replacement }, ...rest.map((range) => removal(range, text)));
  };
  const lacks = (...parts: Wording["part"][]) => keptPart({ wordings: lacking }, ...parts);

  swap(greeting ? [greeting] : [], keptPart(brief, "greeting", "unnamed-greeting"));
  swap(signOff ? [signOff] : [], keptPart(brief, "sign-off"));
  // The rest of a model's opening or close may be the user's reason, or an answer to the post.
  const isFormula = (sentence: ComparedSentence) =>
    sentence.kept !== undefined ||
    (!sentence.isGiven &&
      // The deeds that follow may take their job from it.
      !brief.facts.some((fact) => namesJob(sentence.text, fact)) &&
      (sentence.thoughts.some(({ stock }) => stock) || slotsIn(withSlots(sentence.text, brief).text).includes("role")));
  for (const zone of ["opening", "close"] as const) {
    const within = sentences.filter((sentence) => sentence.zone === zone);
    const edge = zone === "opening" ? sentences[0]?.start : sentences.findLast((one) => one.zone !== "postscript")?.end;
    const kept = lacks(zone);
    if (within.some(isFormula)) swap(within.filter(isFormula), kept);
    else if (kept && edge !== undefined)
      swap([{ start: edge, end: edge }], zone === "opening" ? `${kept} ` : `\n\n${kept}`);
  }
  const postscript = lacks("postscript");
  swap([{ start: text.length, end: text.length }], postscript && `\n\n${postscript}`);

  const missed = lacking.filter((wording) => {
    const isOf = (sentence: ComparedSentence) => sentence.facts.filter((fact) => wordingOf(brief, fact) === wording);
    const telling = sentences.filter((sentence) => sentence.zone === "body" && isOf(sentence).length > 0);
    const isAlone = (sentence: ComparedSentence) =>
      isOf(sentence).length === sentence.facts.length &&
      (sentence.isItem || !wording.text.startsWith(ITEM_MARK)) &&
      // Without the job that the model named, this deed and the next would seem to be of the one before.
      sentence.facts.every((fact) => !namesJob(sentence.text, fact) || namesJob(wording.text, fact));
    if (wording.part !== "fact" || !telling.every(isAlone)) return wording.part === "fact";
    swap(telling, wording.text.startsWith(ITEM_MARK) ? wording.text.slice(ITEM_MARK.length) : wording.text);
    return false;
  });

  const isCut = ({ thoughts, kept, isItem }: ComparedSentence) =>
    !kept && !isItem && thoughts.every(({ stock }) => stock && cuts.includes(stock));
  const unwanted = sentences.filter(
    (one) => isCut(one) && !changes.some(({ start, end }) => start === one.start && end > start),
  );
  const held = applyPatches(
    text,
    [...unwanted.map((range) => removal(range, text)), ...changes].sort((a, b) => b.end - a.end),
  );
  return { text: held.replace(/ +$/gm, "").replace(/\n{3,}/g, "\n\n"), missed };
}

const removal = ({ start, end }: Range, text: string): Change => ({
  start,
  end: end + Number(text[end] === " "),
  replacement: "",
});
