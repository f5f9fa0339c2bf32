import type { Clause } from "../grammar/clause";
import { shorten } from "../grammar/shorten";
import type { Thought } from "./paragraph";
import type { Voice } from "./voice";

/** A clause with more words than this is cut in two, where it can be. */
const LONGEST_CLAUSE = { short: 9, medium: 28, long: 45 } as const;

type Framing = {
  /** Where it happened: "at Acme". */
  setting: string | null;
  also: boolean;
  ended: boolean;
  joint: Thought["joint"];
};

/** The clauses of one fact as first-person sentences. */
export function tell(clauses: readonly Clause[], { setting, also, ended, joint }: Framing, voice: Voice): Thought[] {
  return (voice.style.avgSentenceLen === "short" ? clauses : withSharedSubject(clauses))
    .flatMap((clause) => {
      const parts = shorten(clause, LONGEST_CLAUSE[voice.style.avgSentenceLen]);
      return parts.every(({ text }) => voice.allows(text)) ? parts : [clause];
    })
    .map((clause, index): Thought => {
      const text = withSubject(clause, ended, voice.allows("also") && (index > 0 ? !also : also));
      if (index > 0) return { text, joint: clause.shape === "action" ? ", and " : null };
      return {
        text: setting ? `${setting}${voice.manner.sparesCommas && text.startsWith("I ") ? "" : ","} ${text}` : text,
        joint,
      };
    });
}

/** "Was the fire warden" and "rewrote the plan" are one sentence. */
function withSharedSubject(clauses: readonly Clause[]): readonly Clause[] {
  const [first, second, ...rest] = clauses;
  if (first?.shape !== "action" || second?.shape !== "action" || /,| and |^(?:help|assist|used to)/.test(first.text))
    return clauses;
  return [{ shape: "action", text: `${first.text} and ${second.text}` }, ...rest];
}

function withSubject({ shape, text }: Clause, ended: boolean, also: boolean): string {
  const adverb = also && !/\balso\b/.test(text) ? "also " : "";
  if (shape === "statement") return text;
  if (shape === "work") return `my work ${adverb}${ended ? "included" : "includes"} ${text}`;
  const [, auxiliary = "", rest = text] = /^((?:am|was|can|have(?= been| \w+ed)) )(.*)/.exec(text) ?? [];
  return `I ${auxiliary}${adverb}${rest}`;
}
