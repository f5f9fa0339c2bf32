type JobNames = { company?: string; role?: string; recipient?: string };

const IS = "(?: name)?(?:['’]s name)?(?: is(?: called| actually)?| should be|:)";
// A name runs to the end of its clause. A full stop inside it ("St. Mary's", "Dr. Okoye") does not end it.
const NAME = `\\s+["“]?(.{1,200}?)["”]?(?=,? and (?:the|address)\\b|, (?:the|not)\\b|;|\\n|[.!]?$)`;
const named = (lead: string) => new RegExp(`\\b(?:${lead})${NAME}`, "i");

const PATTERNS: Record<keyof JobNames, RegExp> = {
  company: named(`(?:company|employer|organi[sz]ation|client)${IS}|(?:change|set) the (?:company|employer) to`),
  role: named(`(?:role|job title|position|title)${IS}|(?:change|set) the (?:role|title|position) to`),
  recipient: named(
    `(?:recipient|hiring manager|recruiter|contact)${IS}|address (?:it|this|the \\w+) to|(?:change|set) the recipient to`,
  ),
};

// "The company is wrong" and "the role is a good fit" speak of a name without giving one.
const NO_NAME = /^(?:wrong|incorrect|missing|misspel\w+|right|correct|fine|not|a|an|very|really|quite|too)(?: |$)/;
const POLITE_REQUEST = /^((?:can|could|would|will) you\b.*?)(?:,? please)?\?$/i;

/** The names in "The company is Acme, and address it to Dana Reyes". */
export function jobNamesIn(message: string): JobNames | null {
  const text = message.trim().replace(POLITE_REQUEST, "$1");
  const found = Object.entries(PATTERNS).flatMap(([field, pattern]) => {
    const name = pattern.exec(text)?.[1];
    return name && !NO_NAME.test(name) && !text.includes("?") ? [[field, name]] : [];
  });
  return found.length > 0 ? Object.fromEntries(found) : null;
}

const MAX_NAME_WORDS = 8;

/** The words that may be a name in "It's Acme Foods", as an answer to the assistant's question. */
export function bareName(message: string): string | null {
  const name = message
    .trim()
    .replace(/^(?:it['’]?s|it is|they['’]re|they are)(?: called)? /i, "")
    .replace(/[.!]$/, "");
  return name && !name.includes("\n") && name.split(" ").length <= MAX_NAME_WORDS ? name : null;
}
