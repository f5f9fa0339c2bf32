import { type Brief, currentWordings, tiedFact, unwantedKeys, type Wording } from "@sincerely/core";
import { avoiding } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { jobSlots } from "../letter/names";
import { slotFiller, slotsIn } from "./slots";

/** The kept wordings that this draft is to use, filled in: at most one for each part, and for each fact. */
export function chooseWordings(kept: readonly Wording[], brief: Brief): Wording[] {
  if (kept.length === 0) return [];
  const fill = slotFiller(brief);
  const allows = avoiding(brief.neverUse);
  const unwanted = unwantedKeys(brief);
  const usable = currentWordings(kept).flatMap((wording) => {
    const { part, kind, facts } = wording;
    const text = (part === "fact" || kind === brief.kind) && fill(wording.text, part === "opening");
    const holds = facts.every((tie) => tiedFact(tie, brief.facts));
    // A wording of one fact goes with that fact. One that tells more would bring an unwanted one in.
    const bringsIn = (part !== "fact" || facts.length > 1) && facts.some(({ key }) => unwanted.has(key));
    if (!text || !holds || bringsIn || !allows(text)) return [];
    return { ...wording, text: part === "opening" ? withReference(text, wording, brief) : text };
  });
  const greeting = chooseGreeting(usable, brief);
  const rank = ({ part, kind }: Wording) => Number(part === "fact") + Number(kind !== brief.kind);
  const chosen: Wording[] = [];
  for (const wording of usable.toSorted((a, b) => rank(a) - rank(b))) {
    const isTold = wording.facts.some(({ key }) => chosen.some(({ facts }) => facts.some((tie) => tie.key === key)));
    const isOtherGreeting = wording.part.endsWith("greeting") && wording !== greeting;
    if (!isOtherGreeting && !(isTold && wording.part === "fact")) chosen.push(wording);
  }
  return chosen;
}

/** One for a named reader that names nobody, such as "Hello,", serves for both. */
function chooseGreeting(usable: readonly Wording[], brief: Brief): Wording | undefined {
  const [named, unnamed] = ["greeting", "unnamed-greeting"].map((part) => usable.find((one) => one.part === part));
  return jobSlots(brief, []).recipient ? named : (unnamed ?? named);
}

/** The post's reference follows the sentence that names the job. */
function withReference(text: string, wording: Wording, { job: { reference } }: Brief): string {
  if (!reference) return text;
  const at = splitSentences(wording.text).findIndex((sentence) => slotsIn(sentence.text).length > 0);
  const sentence = splitSentences(text).at(at);
  const end = (sentence?.end ?? 0) - (/[.!?]*$/.exec(sentence?.text ?? "")?.[0].length ?? 0);
  return `${text.slice(0, end)} (reference ${reference})${text.slice(end)}`;
}
