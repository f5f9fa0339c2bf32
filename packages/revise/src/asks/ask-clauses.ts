const EDIT =
  "add|mention|say|include|explain|put|move|swap|change|replace|reword|rephrase|rewrite|translate|emphasi[sz]e|highlight|focus|start|open|end|turn|make|use|drop|remove|delete|cut|lose|omit|skip|leave|take|get|shorten|trim|condense|fit|keep|fix|check";
const LEAD = "(?:(?:please|also|then|just|(?:can|could) you) )*";
const REFUSAL = "(?:don['’]?t|do not|no need to|without)";
const JOINT = new RegExp(
  `(?<!\\b(?:[a-z]|mr|ms|mrs|dr|st))[.;!?] +|(?:,? (?:and|but|then)|,) (?=${LEAD}(?:${EDIT}|${REFUSAL}) )|, (?:just|only) `,
  "i",
);
const OPENS_WITH_EDIT = new RegExp(`^${LEAD}(?:${EDIT}) `, "i");
const KEEPS = new RegExp(
  `^${LEAD}(?:keep|${REFUSAL} (?:remove|drop|cut|delete|lose|touch|change|shorten|make (?:it|this) (?:any )?shorter))\\b ?(.*)`,
  "i",
);

/** The things that one message asks for. "Excel and Spanish" stays whole; "shorter, and add a date" is two. */
export const clausesOf = (ask: string): string[] =>
  ask
    .replace(/\s+/g, " ")
    .split(JOINT)
    .map((clause) => clause.trim())
    .filter(Boolean);

/** As against "thanks" or "it reads well". */
export const asksForEdit = (clause: string): boolean => OPENS_WITH_EDIT.test(clause);

/** What a clause wants left alone, which may be empty. Null when it wants a change, as "keep it under 200 words" does. */
export function keptBy(clause: string): string | null {
  const [, kept] = KEEPS.exec(clause) ?? [];
  if (
    kept === undefined ||
    (/\bkeep\b/i.test(clause) && !/^(?:(?:the|my) (?!letter|draft|tone)|everything|all )/i.test(kept))
  )
    return null;
  return kept.replace(/^(?:the |my )?(?:(?:part|bit|sentence|line|paragraph)s? (?:about|on) )?|[.!]+$/gi, "");
}
