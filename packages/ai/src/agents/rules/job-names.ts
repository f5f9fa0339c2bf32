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

/** The names in "The company is Acme, and address it to Dana Reyes". */
export function jobNamesIn(message: string): JobNames | null {
  const found = Object.entries(PATTERNS).flatMap(([field, pattern]) => {
    const name = pattern.exec(message.trim())?.[1];
    return name && !message.includes("?") ? [[field, name]] : [];
  });
  return found.length > 0 ? Object.fromEntries(found) : null;
}
