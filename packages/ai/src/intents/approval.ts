import { foldCase } from "@sincerely/english";

const MAX_APPROVAL_WORDS = 14;

const PRAISE = "(?:good|great|perfect|fine|right|excellent|lovely|brilliant|awesome|amazing|spot on)";
const APPROVES = new RegExp(
  [
    `\\b(?:looks?|sounds?|reads?|that's|that is|this is|it's|it is|all) (?:really |very |so |pretty |all )?${PRAISE}\\b`,
    "^(?:yes,? |ok(?:ay)?,? |thanks,? )?(?:very )?(?:perfect|great|excellent|brilliant|good|nice)\\b(?! \\w)",
    "^(?:yes,? |ok(?:ay)?,? |please |i |you can )?approved?\\b",
    "\\b(?:(?:love|like) (?:the|this|that) (?:letter|draft|message|version)(?! \\w)|approved?(?: it| this)?[.!]*$|ship it\\b)",
    "\\b(?:lgtm|good to go|(?:love|like) (?:it|this|that)(?: one)?(?! \\w)|happy with (?:it|this|that))\\b",
    "\\b(?:i'll (?:use|take|go with) (?:it|this|that)|(?:this|that) works|sounds like me)\\b",
  ].join("|"),
);
// "Looks good, but shorter" and "does it look good?" approve nothing.
const HOLDS_BACK =
  /\?|n't\b|\b(?:not|no|never|dont|doesnt|but|except|though|although|however|if|unless|once|almost|nearly|mostly|make|change|add|remove|drop|fix|shorter|longer|undo|apart)\b/;

// These sound like holding back and mean the opposite.
const NOTHING_TO_CHANGE =
  /\b(?:no (?:more )?(?:changes|edits|notes)|(?:wouldn't|don't) change (?:a thing|anything)|nothing to (?:change|add|fix))\b/;

/** Whether a message of the user's is a plain approval of the draft. */
export function isApproval(message: string): boolean {
  const words = foldCase(message.trim()).split(/\s+/);
  const text = words.join(" ");
  return (
    words.length <= MAX_APPROVAL_WORDS && APPROVES.test(text) && !HOLDS_BACK.test(text.replace(NOTHING_TO_CHANGE, ""))
  );
}
