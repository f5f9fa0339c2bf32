import { MAX_PASTE_CHARACTERS, normalizeText } from "@sincerely/core";
import { countWords } from "@sincerely/prose";
import { dropLeadIn } from "./lead-in";
import { isBareLink } from "./links";
import {
  APPLICANT_VOICE,
  DATE_RANGE,
  DRAFT_REQUEST,
  GREETING,
  POST_CUES,
  RESUME_HEADING,
  SAMPLE_OFFER,
} from "./message-cues";
import { straighten } from "./patterns";

export type MessageKind = "job-post" | "link" | "resume" | "writing-sample" | "long-paste" | "chat";

// Few people type more than this into a chat box, and a short e-mail is about this long.
const LONG_PASTE_WORDS = 80;
const MIN_LETTER_WORDS = 25;
const MIN_POST_WORDS = 10;
// An offer stands before or after the writing, not deep inside it.
const OFFER_REACH = 300;
// With fewer words beside it, an offer is only talk about style.
const MIN_SAMPLE_WORDS = 20;
// This many kinds of cue make a post; one fewer does when the employer is plainly speaking.
const CLEAR_POST_CUES = 3;
// A short line over a list or after an empty line, or a label in capitals.
const HEADING =
  /^[^\n•*-]{3,45}(?<![.,])\n+ ?[-*•] |(?<=\n\n)\p{Lu}[^\n.,]{2,40}\n(?=.{25})|^\p{Lu}[\p{Lu} /&]{5,30}:/gmu;
const OWN_LINK = /\bmy (?:portfolio|website|site|profile|github|linkedin|blog)\b/i;
const CHAT_OPENING =
  /^(?:make|can|could|would|should|please|why|what(?! you| we)|how|do(?! you)|does|did|is|add|mention|say|remove|change|rewrite|shorten|tell|they|the (?:post|job|ad) says|it|i|my|also|don't|put|use|include)\b/i;

/** What a chat message is, so that a sample is diverted before it is sent and a post becomes an application. */
export function classifyMessage(message: string): MessageKind {
  const text = straighten(normalizeText(message.slice(0, MAX_PASTE_CHARACTERS))).trim();
  const body = dropLeadIn(text);
  const words = countWords(body);
  const cues = countCues(body);
  if (offersSample(text, cues)) return "writing-sample";
  if (isBareLink(text) && cues < CLEAR_POST_CUES && !OWN_LINK.test(text)) return "link";
  if (isResume(body, cues)) return "resume";
  if (words >= MIN_POST_WORDS && isPost(body, cues, body !== text)) return "job-post";
  return words >= (GREETING.test(body) && body.includes("\n") ? MIN_LETTER_WORDS : LONG_PASTE_WORDS)
    ? "long-paste"
    : "chat";
}

function countCues(text: string): number {
  const unwrapped = text.replace(/\s+/g, " ");
  // A resume has headings too, and dates under them.
  const hasPostHeadings = (text.match(HEADING)?.length ?? 0) >= 2 && !text.match(DATE_RANGE);
  return POST_CUES.filter((cue) => cue.test(unwrapped)).length + Number(hasPostHeadings);
}

function offersSample(text: string, cues: number): boolean {
  const edges = [text.slice(0, OFFER_REACH), text.slice(-OFFER_REACH)];
  return edges.some((edge) => {
    const offer = SAMPLE_OFFER.exec(edge);
    if (!offer) return false;
    const rest = edge.slice(offer.index + offer[0].length);
    const line = edge.slice(edge.lastIndexOf("\n", offer.index) + 1, offer.index + offer[0].length);
    // Employers too say "as a writing sample", but only the user says "I" or "my".
    if (cues >= CLEAR_POST_CUES && !APPLICANT_VOICE.test(text) && !/\b(?:i|my|me|here)\b/i.test(line)) return false;
    if (/^[^\n:]{0,80}(?:[:\n]|["“]| [-–—] )\s*\S/.test(rest)) return true;
    const isRequest = DRAFT_REQUEST.test(edge) || /^(?:make|rewrite|why|what|how)\b/i.test(text);
    if (isRequest) return countWords(text) >= LONG_PASTE_WORDS;
    return countWords(text) >= MIN_SAMPLE_WORDS || /^(?:here|this is)|["”] /i.test(text);
  });
}

function isResume(text: string, cues: number): boolean {
  const headings = text.match(RESUME_HEADING)?.length ?? 0;
  const ranges = text.match(DATE_RANGE)?.length ?? 0;
  if (headings >= 2 && ranges >= 2) return true;
  const hasContact = /\w@\w|\d{3}[ .-]\d{4}/.test(text.slice(0, OFFER_REACH));
  return cues < CLEAR_POST_CUES && !GREETING.test(text) && headings + ranges + Number(hasContact) >= 3;
}

function isPost(text: string, cues: number, introduced: boolean): boolean {
  const ownWords = text.match(/\b(?:I|[Mm]y)\b/g)?.length ?? 0;
  const employersWords = text.match(/\b(?:you|your|we|our)\b/gi)?.length ?? 0;
  // Job boards have menus such as "My CV", so an applicant's phrase counts only in first-person text.
  const isMenu = cues > CLEAR_POST_CUES && !GREETING.test(text) && ownWords < employersWords;
  if (APPLICANT_VOICE.test(text) && /\b(?:i|ich|je|ik|me)\b/i.test(text) && !isMenu) return false;
  if (introduced) return cues >= 1 || !CHAT_OPENING.test(text);
  if (CHAT_OPENING.test(text) && !text.includes("\n") && !/^i(?:'m| am) (?:hiring|recruiting)/i.test(text))
    return false;
  if (GREETING.test(text) && ownWords > 0)
    return (
      cues > CLEAR_POST_CUES ||
      (cues >= 2 &&
        /\b(?:our|my) client\b|\b(?:hiring|recruiting)\b/i.test(text) &&
        /\b(?:your (?:cv|resume|profile)|interested)\b/i.test(text))
    );
  return cues >= CLEAR_POST_CUES || (cues === CLEAR_POST_CUES - 1 && ownWords <= 1);
}
