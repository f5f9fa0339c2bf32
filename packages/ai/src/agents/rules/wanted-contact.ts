import type { DraftKind, Job } from "@sincerely/core";
import type { ContactInput } from "../../tools/contact";

// Only what has a fixed form is read: a name by its capitals, and a day. The rest is asked for.

const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december)";
const DATE = `(?:(?:the )?\\d{1,2}(?:st|nd|rd|th)? (?:of )?${MONTH}|${MONTH} \\d{1,2}(?:st|nd|rd|th)?)`;
const PART_OF_DAY = "(?:morning|afternoon|evening)";
const WHEN = new RegExp(
  `\\b(?:(?:yesterday|(?:last |on )?${DAY}(?: ${DATE})?)(?: ${PART_OF_DAY})?|(?:earlier )?today|(?:earlier )?this (?:${PART_OF_DAY}|week)|last (?:week|month|night)|(?:on )?${DATE}|\\w+ (?:days?|weeks?) ago)\\b`,
  "i",
);
const CONVERSATION = "(?:interview(?:ed)?|call|chat|conversation|meeting|met|spoke|talked|discussed)";
const SPOKE = new RegExp(`\\b${CONVERSATION}\\b`, "i");
const TOPIC = new RegExp(`\\b(?:discussed|${CONVERSATION}\\b[^.,;]{0,60}? about) ([^.;?!]{3,500})`, "i");

const PARTICLE = "(?:de|del|della|da|di|van|von|der|den|bin|al|la|le)";
const NAME_WORD = "(?:(?:Dr|Mr|Mrs|Ms|Mx|Prof|\\p{Lu})\\.|\\p{Lu}[\\p{L}'’-]+)";
const NAME = `${NAME_WORD}(?: (?:${PARTICLE} ){0,2}${NAME_WORD}){0,3}`;
const NAMED = new RegExp(
  `\\b(?:to|with|for|[Tt]hank(?:ing)?|[Mm]essage|[Ee]-?mail) (?:the [a-z ]{3,30},? )?(${NAME}(?: and ${NAME})?)`,
  "gu",
);
// "A note to …" is for somebody, named or not. "To them" is for whom it was before.
const ADDRESSED =
  /\b(?:note|message|e-?mail|dm|request|outreach|out|follow[- ]?up|thank[- ]?you) to (?!them\b|him\b|her\b)(the |an? |my |their )?/i;

/** Whom a request for a draft names, and what it says of when they spoke and about what. */
export function wantedContact(message: string, kind: DraftKind, job?: Pick<Job, "company" | "role">): ContactInput {
  if (kind === "cover-letter" || kind === "answer") return {};
  const when = WHEN.exec(message)?.[0];
  const undated = message.replace(WHEN, ",").replace(/,['’]s/, ",");
  const isOfJob = (name: string) =>
    [job?.company, job?.role, "LinkedIn"].some((other) => other && (other.includes(name) || name.includes(other)));
  const names = [...undated.matchAll(NAMED)].flatMap(([, name]) => name?.replace(/['’]s$/, "") ?? []);
  const recipient = names.find((name) => !isOfJob(name));
  const addressed = names.length === 0 && ADDRESSED.exec(message);
  // "To the recruiter" needs no name in a first message. After a conversation, it may be another person than last time.
  if (kind === "outreach" || kind === "connection-note")
    return recipient ? { recipient } : addressed && !addressed[1] ? { askWho: true } : {};

  const topic = TOPIC.exec(message)?.[1]
    ?.replace(new RegExp(`,? ${WHEN.source}$`, "i"), "")
    .trim();
  return {
    ...(recipient ? { recipient } : addressed && { askWho: true }),
    ...(when && (kind === "thank-you" || SPOKE.test(message)) && { when }),
    ...(topic && { topic }),
  };
}
