import type { Nudge } from "@sincerely/core";

const UNNAMED =
  /^(?:there|all|team|sir|madam|(?:the )?(?:hiring|recruit\w+|selection|search)\b.*|sir or madam|sir\/madam)?$/i;
const TITLED = /^(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef)\b| (?:and|team|manager|committee)\b/i;

export function restyleGreeting(greeting: string, nudge: Nudge): string {
  const [, word = "", name = ""] = /^(dear|hello|hi|hey|to whom it may concern) ?(.*?)[,:!]?$/i.exec(greeting) ?? [];
  if (!word) return greeting;
  const isFormal = /^(?:dear|to)/i.test(word);
  if (nudge === "more-formal" && !isFormal) return `Dear ${UNNAMED.test(name) ? "Hiring Manager" : name},`;
  if (nudge !== "less-formal" || /^(?:hi|hey)$/i.test(word)) return greeting;
  if (UNNAMED.test(name)) return isFormal ? "Hello," : "Hi,";
  return TITLED.test(name) ? `Hello ${name},` : `${isFormal ? "Hello" : "Hi"} ${name.split(" ", 1)[0]},`;
}

/** For each nudge, the sign-offs that it moves and where to. */
const SIGN_OFF_STEPS: Partial<Record<Nudge, readonly (readonly [RegExp, string])[]>> = {
  "less-formal": [
    [/sincerely|faithfully|truly|respectfully/i, "Best regards,"],
    [/regards/i, "Best,"],
  ],
  "more-formal": [[/best|cheers|thank|warm|^regards/i, "Sincerely,"]],
  "more-warm": [[/^(?!.*warm)/i, "Warm regards,"]],
  "less-warm": [[/warm|cheers|wishes|all the best/i, "Regards,"]],
};

export const restyleSignOff = (signOff: string, nudge: Nudge): string =>
  SIGN_OFF_STEPS[nudge]?.find(([from]) => from.test(signOff))?.[1] ?? signOff;
