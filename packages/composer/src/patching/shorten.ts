import { conjugate, OUTCOME_VERBS, readVerb } from "@sincerely/english";
import { countWords } from "@sincerely/prose";

/** An `action` follows "I", and a `statement` has a subject of its own. */
type Clause = { shape: "action" | "statement"; text: string };

// Fewer words than this before a cut would leave a stump.
const SHORTEST_HEAD = 4;

const JOINT = /, which |, after which |,? so (?!that)|,? and (?:also )?| by | that |, /g;

/** Cuts a clause of more than `longest` words into sentences, at the joints where both halves stand alone. */
export function shorten(clause: Clause, longest: number): Clause[] {
  if (countWords(clause.text) <= longest) return [clause];
  for (const { 0: joint, index } of clause.text.matchAll(JOINT)) {
    const head = clause.text.slice(0, index);
    const isOpen = head.lastIndexOf("(") > head.lastIndexOf(")");
    if (isOpen || countWords(head) < SHORTEST_HEAD) continue;
    const tail = standAlone(joint.trim(), clause.text.slice(index + joint.length), { ...clause, text: head });
    if (tail) return [{ ...clause, text: head }, ...shorten(tail, longest)];
  }
  return [clause];
}

function standAlone(joint: string, rest: string, head: Clause): Clause | null {
  const statement = (text: string): Clause => ({ shape: "statement", text });
  const [first = ""] = rest.split(" ", 1);
  const verb = readVerb(first);
  const isOutcome = verb !== null && OUTCOME_VERBS.has(verb.base);
  const headIsPast = readVerb(head.text.split(" ", 1)[0] ?? "")?.form === "past";
  // After "helped", a later verb may be something helped with, and must not become a deed of its own.
  const isPlainAction =
    head.shape === "action" && !/\b(?:that|which|who|help\w*|assist\w*|contribut\w*|used to)\b/.test(head.text);

  if (joint === ", after which") return statement(`after that, ${rest}`);
  if (joint === ", so") return statement(`as a result, ${rest}`);
  if (joint === ", which" || joint === "that")
    return isOutcome && verb.form === "past" ? statement(`that ${rest}`) : null;
  if (joint === "by") {
    const isMethod = head.shape === "action" && /^[a-z-]{3,}ing$/.test(first);
    return isMethod ? statement(`I ${headIsPast ? "did" : "do"} this by ${rest}`) : null;
  }
  if (joint === ",") {
    if (verb?.form !== "gerund" || / and \w+ing\b|, \w+ing\b/.test(rest) || head.shape !== "action") return null;
    const form = headIsPast ? "past" : "third-person";
    if (isOutcome) return statement(`that ${conjugate(verb.base, form, false)}${rest.slice(first.length)}`);
    return verb.nounLike === "never" && !head.text.includes(",")
      ? statement(`that ${headIsPast ? "meant" : "means"} ${rest}`)
      : null;
  }
  if (joint === ", and" && /^(?:our|my|we) /.test(rest)) return statement(rest);
  const isSecondVerb = verb?.form === (headIsPast ? "past" : "base") && /^\S+ (?:an?|the|\d\S*) /.test(rest);
  return joint.includes("and") && isPlainAction && isSecondVerb && !/,| to /.test(head.text)
    ? { shape: "action", text: rest }
    : null;
}
