import { anyOf, straighten } from "./patterns";

const REQUEST = anyOf(
  "(?:write|draft|make|create|generate|need|want|do|help)\\b.{0,40}(?:letter|message|note|application|outreach)",
  "(?:help me|i(?:'d| would) like to|i want to) apply|i(?:'m| am) applying",
  "here(?:'s| is) (?:the|a|another) (?:\\w+ )?(?:job|post|posting|ad|advert|listing|role|description|one)",
  "(?:found|saw|save|what about|how about) this|(?<=^)(?:a )?cover letter (?:for|please)",
);
const USERS_OPENING =
  /^(?:hi|hey|hello|ok|okay|please|pls|can|could|would|write|draft|make|create|generate|help|here|i|found|saw|save|what|how|now|cover|a cover)\b/i;
// A request is one short sentence or two.
const MAX_LEAD_IN_LENGTH = 240;

/** The text without the user's own request before it, such as "write a cover letter for this:". */
export function dropLeadIn(text: string): string {
  const head = straighten(text.slice(0, MAX_LEAD_IN_LENGTH));
  const end = head.search(/:(?!\/\/)|\n|(?<=this(?: \w{1,12})?)(?:[?.]| [-–—]) /);
  if (end < 0 || !USERS_OPENING.test(head) || !REQUEST.test(head.slice(0, end))) return text;
  return text.slice(end).replace(/^[\s:?.–—-]+/, "");
}
