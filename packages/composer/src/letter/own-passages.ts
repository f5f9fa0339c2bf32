import { listOf } from "../grammar/tidy";
import { INSTRUCTION_LABELS } from "../phrases/body";
import { REASONS } from "../phrases/messages";
import type { Phrase } from "../phrases/phrase";
import { keptPart } from "../saying/kept";
import { afterColon, facingReader, ownSentences } from "../saying/own-words";
import type { Material } from "./material";
import { type Thought, written } from "./paragraph";
import type { Voice } from "./voice";

/** What the user typed, whole. Where it opens with no sentence, it is quoted after a lead-in and a colon. */
export function ownPassage(typed: string, leadIns: readonly Phrase[], voice: Voice): Thought[] {
  const { text, opensWhole } = ownSentences(typed);
  const leadIn = opensWhole ? null : voice.say(leadIns);
  return written(leadIn ? afterColon(text) : text, leadIn && voice.finish(leadIn));
}

/** The user's kept opening or close, or else the writer's. */
export function keptOr({ brief }: Material, part: "opening" | "close", stock: Thought[]): Thought[] {
  const kept = keptPart(brief, part);
  return kept ? written(kept) : stock;
}

/** Why this employer. With no answer there is no motive. */
export const motive = ({ plan, voice }: Material): Thought[] =>
  ownPassage(facingReader(plan.motive ?? "").text, REASONS, voice);

/** The user's answers to what the post tells applicants to include. The opening has the reference, and the motive why. */
export function replies({ plan, brief, voice }: Material): Thought[] {
  return plan.instructions.flatMap(({ reply, topics }) => {
    if (!reply || reply === brief.job.reference || reply === plan.motive) return [];
    const asked = topics.filter((topic) => topic !== "reference" || !brief.job.reference);
    return ownPassage(
      reply,
      [listOf((asked.length > 0 ? asked : topics).map((topic) => INSTRUCTION_LABELS[topic]))],
      voice,
    );
  });
}
