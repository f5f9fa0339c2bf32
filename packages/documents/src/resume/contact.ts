import type { Resume } from "@sincerely/core";
import { liken } from "../labelling/likeness";
import { textOf } from "../labelling/pieces";
import type { Line } from "../lines/line";
import { toNameCase } from "../names/casing";
import { PLACE_FROM } from "./jobs";
import type { LabelledLine } from "./label-lines";
import { SURE_FROM } from "./positions";

type Contact = Pick<Resume, "name" | "email" | "phone" | "location" | "links" | "doubtful">;

export const EMAIL = /(?<![\p{L}\d._%+-])[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{2,63}){1,5}/u;
const LINK =
  /(?<![\w@./-])(?:(?:https?:\/\/|www\.)[^\s|,;()<>]{2,300}|(?:[a-z\d-]{1,63}\.){1,3}(?:com|org|net|io|dev|me|co|ai|app|edu|uk|ca|de|info|design)\b(?:\/[^\s|,;()<>]{0,300})?)/g;
// Seven to fifteen digits, and neither a date nor a postcode.
const PHONE =
  /(?<![\w/])(?!\d\d\.\d\d\.\d{4}|\d{5}-\d{4}|\d{4} ?- ?\d{4})(?:\+|\(\+?|)\d(?:[ ().-]{0,3}\d){6,14}(?![\w/])/;
const PLAINLY_AN_EMPLOYER = 0.95;
const MOST_LINKS = 20;
const SEPARATOR = /\t| ?[|•·◦⋄♦●▪] ?| [/–—-] /;
// Qualifications set after a full name with no comma.
const LETTERS_AFTER_NAME = /(?<=\p{Ll} .{0,40}\p{Ll})(?: (?![IVX]+$)\p{Lu}{2}\p{L}{0,4})+$/u;
const POSTCODE = /^,? ?(?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])\b/;
const LABEL = /^[\p{L}. -]{1,12}:$|^(?:e-?mail|phone|tel|mobile|cell|[emptw])\.?$/iu;

/** Reads the contact details from the lines at the top. `rest` is all that those lines say besides. */
export function readContact(top: readonly LabelledLine[]): { contact: Contact; rest: Line[] } {
  const names = top.flatMap((line) => line.names);
  const [name] = names
    .filter(({ kind, text }) => kind === "name" && liken(text).of("employer") < PLAINLY_AN_EMPLOYER)
    .sort((a, b) => b.chance - a.chance);
  const all = top.map(({ text }) => text).join("\n");
  const [email = null, phone = null] = [EMAIL.exec(all)?.[0], PHONE.exec(all)?.[0]];
  const placesIn = (line: LabelledLine) =>
    line.names.filter(({ kind, chance }) => kind === "place" && chance > PLACE_FROM);
  const rank = (line: LabelledLine) => Math.max(0, ...placesIn(line).map(({ chance }) => Math.min(chance, SURE_FROM)));
  const [home] = top.toSorted((a, b) => rank(b) - rank(a));
  const places = home ? placesIn(home) : [];
  const postcode = POSTCODE.exec(home?.text.slice(places.at(-1)?.pieces.at(-1)?.end) ?? "")?.[0] ?? "";
  const location = places.length > 0 ? places.map(({ text }) => text).join(", ") + postcode : null;
  const links = all.match(LINK)?.slice(0, MOST_LINKS) ?? [];
  const rest = top.flatMap((line) => {
    const own = name ? textOf(name.pieces.filter((piece) => line.pieces.includes(piece))) : "";
    const taken = [own, email, phone, ...links].flatMap((value) => value || []);
    return line.text
      .split(SEPARATOR)
      .flatMap((part) => taken.reduce((left, value) => left.replace(value, "\t"), part).split("\t"))
      .map((part) => part.replace(/^[ ,;]+|[ ,;]{1,3}$/g, ""))
      .filter(
        (part) =>
          /[\p{L}\d]/u.test(part) &&
          !LABEL.test(part) &&
          !(line === home && places.some(({ text }) => part.includes(text))),
      )
      .map((text) => ({ ...line, text }));
  });
  const spelled = name ? spellName(name.text, email) : null;
  const doubtful = name && (name.chance < SURE_FROM || !spelled?.includes(" ")) ? ["name" as const] : [];
  return { contact: { name: spelled, email, phone, location, links, doubtful }, rest };
}

/** Letter-spacing can hide the space between two names, which the e-mail address still shows. */
function spellName(written: string, email: string | null): string {
  const name = written.replace(/^(?:Dr|Prof|Mrs?|Ms|Miss)\.? /, "").replace(LETTERS_AFTER_NAME, "");
  const [given = ""] = email?.toLowerCase().split(/[^a-z]/) ?? [];
  const isJoined =
    !name.includes(" ") && given.length > 2 && name.length > given.length + 2 && name.toLowerCase().startsWith(given);
  const parted = isJoined ? `${name.slice(0, given.length)} ${name.slice(given.length)}` : name;
  return toNameCase(isJoined || parted === parted.toLowerCase() ? parted.toUpperCase() : parted);
}
