const SAYS_NO = /^(?:no|nope|none|nobody|no one|nothing(?: yet| much)?|not (?:yet|really))[.!]?$/i;
const DECLINES =
  /^(?:skip(?: it| this)?|no (?:idea|thanks|reason)|not (?:sure|now)|(?:i )?(?:don['’]?t|do not) (?:know|remember)|never mind)[.!]?$/i;
const PUTS_OFF =
  /^(?:(?:not sure(?: yet)?|no|just|let['’]?s|can we|please),? )*skip (?:it|this|that)(?: one| question)?(?: for now)?\W*$|^i (?:don['’]?t|do not) (?:really )?(?:have (?:one|an?y? (?:\w+ )?reason)|know(?: yet)?)(?:,? (?:to be honest|really|yet|sorry))?\W*$/i;
const GIVES_REASON =
  /^(?:i (?:want|would like|['’]d like) to (?:work|join)\b.{0,80}\bbecause\b|(?:my reason|why (?:them|this (?:employer|company)))\b)/i;

/** "No" passes on a question of the assistant's, but it answers a form's: "Will you need sponsorship?" */
export const declines = (message: string, topic?: string): boolean =>
  [DECLINES, PUTS_OFF, ...(topic === "reply" ? [] : [SAYS_NO])].some((phrase) => phrase.test(message.trim()));

export const givesReason = (message: string): boolean => GIVES_REASON.test(message);
