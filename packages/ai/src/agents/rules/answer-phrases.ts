const DECLINES =
  /^(?:no|nope|none|nobody|no one|nothing(?: yet| much)?|skip(?: it| this)?|no (?:idea|thanks|reason)|not (?:sure|now|yet|really)|(?:i )?(?:don['’]?t|do not) (?:know|remember)|never mind)[.!]?$/i;
const PUTS_OFF =
  /^(?:(?:not sure(?: yet)?|no|just|let['’]?s|can we|please),? )*skip (?:it|this|that)(?: one| question)?(?: for now)?\W*$|^i (?:don['’]?t|do not) (?:really )?(?:have (?:one|an?y? (?:\w+ )?reason)|know(?: yet)?)(?:,? (?:to be honest|really|yet|sorry))?\W*$/i;
const GIVES_REASON =
  /^(?:i (?:want|would like|['’]d like) to (?:work|join)\b.{0,80}\bbecause\b|(?:my reason|why (?:them|this (?:employer|company)))\b)/i;

export const declines = (message: string): boolean =>
  [DECLINES, PUTS_OFF].some((phrase) => phrase.test(message.trim()));

export const givesReason = (message: string): boolean => GIVES_REASON.test(message);
