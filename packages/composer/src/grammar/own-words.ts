import { splitSentences } from "@sincerely/prose";
import { lowerFirst, type Names } from "./casing";
import { DETERMINERS, FINITE_VERBS, SUBORDINATORS } from "./function-words";
import { tidy } from "./tidy";
import { readVerb } from "./verb-forms";
import { bare } from "./word-set";

/** A sentence that the user typed, by what it needs to stand in a letter: nothing, a verb before "to", or a frame. */
export type Remark = { shape: "sentence" | "aim" | "topic"; text: string };

const LEAD_IN =
  /^(?:(?:well|honestly|mainly|mostly|just|basically),? )*(?:because of|because|cause|since(?= I\b| they)|about)\b:? /i;
const SUBJECT = /^(?:i|we|you|he|she|they|it|there|this|that)(?:['’]\w+)?$/;
const AUXILIARY =
  /^(?:will|would|can|could|should|does|do|did|said|says|told|seems?|sounds?|looks?|matters?|means?|made|makes|gave|took|got|feels?|felt|cares?|lives?|works|fits|suits|appeals|excites|\w+n['’]t|\w+['’]re)$/;
const NEEDS_I =
  /^(?:(?:really|always|just|long|recently) )?(?:love[ds]?|liked?|admired?|want(?:ed)?|enjoy(?:ed)?|believe|care about|use[d]?|grew up|live|met|heard|read|saw|think|have|had|would|am|was|know|volunteered|worked|promised|offered|asked|agreed)\b(?! of\b)/i;
const NEEDS_I_AM =
  /^(?:(?:really|very) )?(?:excited|interested|keen|impressed|drawn|passionate|curious|looking|moving|relocating|hoping|ready|an? (?:\S+ )?(?:fan|customer|user))\b/i;
const NEEDS_IT_IS = /^(?:clos(?:e|er) to|near(?:er)?|remote|local)\b(?! \w+ing\b| work)/i;
/** After one of these, "they" may mean someone other than the employer. */
const OTHER_PEOPLE =
  /\b(?:people|staff|children|kids|families|parents|friends?|colleagues?|apprentices|volunteers|patients|students|pupils|clients|customers|users|residents|nurses|employees|clinics|businesses|\w{3,}(?:ers|ors|ists|ees|ants|ians)|\w+s(?= and their))\b/i;
const TO_READER: Readonly<Record<string, string>> = { they: "you", their: "your", theirs: "yours", them: "you" };

/** The user's words about the employer, turned to face the employer. Nothing is added but a missing subject. */
export function readRemarks(note: string, names: Names): Remark[] {
  const text = facingReader(
    tidy(note.trim().replace(/(?<![.!?,\s])[ \t]*\n\s*/g, ". ")).replace(/^["“](.*)["”]$/, "$1"),
  );
  return splitSentences(text.replace(/\bi\b(?![.-]\w)/g, "I").replace(/\bI([m]|ve)\b/gi, "I'$1")).flatMap(
    ({ text: sentence }) => {
      const words = sentence.replace(/[.!,;\s]{1,6}$/, "").replace(LEAD_IN, "");
      return /[\p{L}\d]/u.test(words) ? toRemark(words, names) : [];
    },
  );
}

function toRemark(words: string, names: Names): Remark {
  const lowered = words.charAt(0).toLowerCase() + words.slice(1);
  if (NEEDS_I.test(words)) return { shape: "sentence", text: `I ${lowered}` };
  if (NEEDS_I_AM.test(words) && !isSentence(words)) return { shape: "sentence", text: `I am ${lowered}` };
  if (NEEDS_IT_IS.test(words) && !isSentence(words)) return { shape: "sentence", text: `the job is ${lowered}` };
  if (/^to \p{Ll}/u.test(lowered) && !isSentence(words)) return { shape: "aim", text: lowered };
  const text = /^(?:your?|we|it)\b/.test(lowered) ? lowered : lowerFirst(words, names);
  return { shape: isSentence(words) ? "sentence" : "topic", text };
}

/** Whether a subject and its verb come before any clause that merely describes. */
function isSentence(text: string): boolean {
  const words = text.split(" ").map((word) => word.toLowerCase().replace(/[,;:]$/, ""));
  if (SUBJECT.test(words[0] ?? "") || /, (?:I|we|you)\b/.test(text)) return true;
  for (const [index, word] of words.entries()) {
    if (SUBORDINATORS.has(word) && !(index === 0 && /^(?:when|if|while|although)$/.test(word))) return false;
    if (SUBJECT.test(word) && index > 1) return /^(?:when|if|while|as|after|last|in)$/.test(words[0] ?? "");
    if (index === 0 || DETERMINERS.has(words[index - 1] ?? "") || /^(?:to|your|and)$/.test(words[index - 1] ?? ""))
      continue;
    if (FINITE_VERBS.has(word) || AUXILIARY.test(word)) return true;
    const verb = readVerb(bare(word));
    const next = words[index + 1] ?? "";
    const takesObject = DETERMINERS.has(next) || /^(?:me|your?|there|here)$/.test(next);
    if (
      verb?.form === "past"
        ? takesObject || /^(?:for|at)$/.test(next)
        : verb?.form === "third-person" && (takesObject || verb.nounLike === "never")
    )
      return true;
  }
  return false;
}

function facingReader(text: string): string {
  const othersFrom = OTHER_PEOPLE.exec(text)?.index ?? Infinity;
  return text.replace(/\b(?:they|theirs?|them)\b/gi, (word, at: number) => {
    // "They look after clinics and they pay on time": the same subject goes on.
    const goesOn =
      /^they$/i.test(word) &&
      /^\W*(?:because )?they\b/i.test(text) &&
      /(?:and|\.) $/.test(text.slice(Math.max(0, at - 4), at));
    const turned = at < othersFrom || goesOn ? (TO_READER[word.toLowerCase()] ?? word) : word;
    return /^T/.test(word) ? turned.charAt(0).toUpperCase() + turned.slice(1) : turned;
  });
}
