import type { Resume } from "@sincerely/core";
import { hasDateRange } from "../lines/dates";
import { type Line, wordsOf } from "../lines/line";
import { DOCUMENT_LABEL, takeName } from "./person-name";
import { titleScore } from "./phrases";
import { isPlace, takePlace } from "./places";

type Contact = Pick<Resume, "name" | "email" | "phone" | "location" | "links">;

export const EMAIL = /(?<![\p{L}\d._%+-])[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{2,63}){1,5}/u;
export const LINK =
  /(?<![\w@./-])(?:(?:https?:\/\/|www\.)[^\s|,;()<>]{2,300}|(?:[a-z\d-]{1,63}\.){1,3}(?:com|org|net|io|dev|me|co|ai|app|edu|uk|ca|de|info|design)\b(?:\/[^\s|,;()<>]{0,300})?)/;
const PHONE = /(?<![\w/])(?:\+|\(\+?)?\d[\d ().-]{5,20}\d(?![\w/])/;
const PHONE_DIGITS = { least: 7, most: 15 };
const SEPARATOR = /\t| ?[|•·◦⋄♦●▪] ?| [/–—-] /;
const LABEL =
  /^(?:e-?mail|phone|tel|telephone|mobile|mob|cell|address|location|web|website|portfolio|linkedin|github|[emptw])(?:\.?: ?|\.?$)/i;
const STREET = /^\d{1,5}\w? \p{Lu}/u;
// Longer than any run of contact details: such a line is a paragraph about the person.
const PROSE_WORDS = 12;

/** Reads the contact details from the lines at the top. `rest` is all that those lines say besides. */
export function readContact(top: readonly Line[]): { contact: Contact; rest: Line[] } {
  const email = top.map(({ text }) => EMAIL.exec(text)?.[0]).find(Boolean) ?? null;
  const named = takeName(top, email);
  const contact: Contact = { name: named.name, email, phone: null, location: null, links: [] };
  const rest = named.rest.flatMap((line) => {
    const parts = line.text.split(SEPARATOR);
    if (hasDateRange(line.text) || parts.some((part) => wordsOf(part).length > PROSE_WORDS)) return [line];
    const left = parts.map((part) => takeDetails(part.trim(), contact));
    if (left.every((part, index) => part === parts[index])) return [line];
    return left.filter(Boolean).map((text) => ({ ...line, text }));
  });
  return { contact, rest };
}

/** Moves the details in one part of a line into `contact`, and returns what is left of it. */
function takeDetails(part: string, contact: Contact): string {
  let text = contact.email ? part.replace(contact.email, "\t") : part;
  const link = LINK.exec(text)?.[0];
  if (link) {
    contact.links.push(link);
    text = text.replace(link, "\t");
  }
  const phone = contact.phone ? undefined : PHONE.exec(text)?.[0];
  const digits = phone?.replace(/\D/g, "").length ?? 0;
  if (
    phone &&
    digits >= PHONE_DIGITS.least &&
    digits <= PHONE_DIGITS.most &&
    !/^\d\d\.\d\d\.\d{4}$|^\d{5}-\d{4}$/.test(phone)
  ) {
    contact.phone = phone;
    text = text.replace(phone, "\t");
  }
  return text
    .split("\t")
    .map((piece) => piece.replace(/^[ ,;]+|[ ,;]{1,3}$/g, "").replace(LABEL, ""))
    .filter((piece) => /[\p{L}\d]/u.test(piece) && !DOCUMENT_LABEL.test(piece) && !takeLocation(piece, part, contact))
    .join(" ");
}

function takeLocation(text: string, part: string, contact: Contact): boolean {
  if (contact.location || titleScore(text) === 2) return false;
  const isAddress = STREET.test(text) && takePlace(text.split(/, ?/)).place !== null;
  if (!isPlace(text) && !isAddress && !/^(?:address|location):/i.test(part)) return false;
  contact.location = text;
  return true;
}
