import type { DraftKind } from "@sincerely/core";
import type { Reply } from "@sincerely/models";
import { limitIn } from "@sincerely/revise";
import type { DraftOrder } from "../../drafts/generate-draft";
import type { ContactInput } from "../../tools/contact";

/** How people ask for each kind. The first match wins, so the narrower kinds stand first. */
const KIND_PHRASES: [DraftKind, RegExp][] = [
  [
    "answer",
    /^(?:please |can you |help me )*answer\b|\b(?:form|application) (?:also )?(?:asks|question)\b|\bthey (?:also )?ask\b|\b(?:write|draft) an answer\b/i,
  ],
  [
    "thank-you",
    /\bthank[- ]you (?:note|e-?mail|message|letter)\b|\b(?:write|draft|send) (?:me )?an? (?:\w+ )?thank[- ]?(?:you|s)\b|^thank-you$/i,
  ],
  ["follow-up", /\bfollow[- ]?up\b(?! program)|\bchase (?:it|them) up\b/i],
  [
    "connection-note",
    /\b(?:connection|connect|invitation|invite) (?:note|request|message)\b|\blinkedin (?:note|invite)\b/i,
  ],
  [
    "outreach",
    /\b(?:outreach|reach out|cold (?:e-?mail|message)|(?:message|e-?mail|note|dm) (?:to|for) (?!me\b))|\blinkedin (?:message|dm)\b|\b(?:write|draft) (?:me )?an? (?:short |quick )?(?:message|e-?mail|dm)\b|^(?:message|e-?mail) the (?:recruiter|hiring manager)\b/i,
  ],
  [
    "cover-letter",
    /^(?:a |the )?cover(?:ing)? letter\b|\b(?:write|draft|create|generate|redo|rewrite|need|want|like|give me|make me|do)\b.{0,30}\bletter\b/i,
  ],
];

const QUESTION_TEXT =
  /["“]([^"”]{8,500})["”]|:\s*([^\s"“].{7,500})$|\b(?:answer|asks?) ((?:why|what|how|when|describe|tell|do you|are you|have you)\b.{4,500})$/is;

/** The draft that a message asks for. */
export function wantedDraft(message: string): DraftOrder | null {
  const kind = KIND_PHRASES.find(([, phrase]) => phrase.test(message))?.[0];
  if (!kind) return null;
  const question = kind === "answer" ? QUESTION_TEXT.exec(message)?.slice(1).find(Boolean)?.trim() : undefined;
  return { kind, question, limit: limitIn(message) };
}

/** The tool call that writes it. */
export function write({ kind, question, limit }: DraftOrder, contact: ContactInput = {}): Reply {
  const sized = limit ? { limit } : {};
  if (kind === "cover-letter") return { call: "generateCoverLetter", input: sized };
  if (kind === "outreach") return { call: "generateOutreach", input: { ...sized, ...contact } };
  return { call: "generateMessage", input: { kind, ...(question && { question }), ...sized, ...contact } };
}
