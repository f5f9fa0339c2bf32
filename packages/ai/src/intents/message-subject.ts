// What a message is about, when it could be either a request or the answer to an open question.

const LEAD_IN = "^(?:(?:please|now|ok(?:ay)?|actually|and|also|just),? )*";
const COMMAND =
  "make|write|rewrite|draft|drop|remove|delete|change|keep|use|add|fit|shorten|address|remember|never|always|answer|try|get|check|cut|trim|mention|replace|reword|rephrase|fix|take out|leave out|go back|undo|send|don['’]?t";
const QUESTION = "(?:can|could|would|will) (?:you|we|i)|(?:why|what|how) (?:do|does|did|is|are|should|can)";
const REQUEST = new RegExp(`${LEAD_IN}(?:${COMMAND}|${QUESTION})\\b`, "i");

const PART = "letter|draft|paragraph|sentence|opening|ending|intro|closing|greeting|sign-off|wording|tone|version";
const NAMES_PART = new RegExp(
  `\\b(?:the|this|that|my|another) (?:\\w+ )?(?:${PART})\\b(?! (?:of (?:their|the new|a)|hours|times)\\b)`,
  "i",
);
const OPENS_ON_DRAFT = new RegExp(
  [
    `${LEAD_IN}(?:it|this|that)(?:['’]s| is| sounds| reads| feels)? (?:a (?:bit|little) |way |far |still )?too\\b`,
    `${LEAD_IN}(?:(?:it|this|that) )?(?:looks|reads|sounds) (?:really |very )?(?:good|great|perfect|fine)\\b`,
    `${LEAD_IN}i(?:['’]d like| would like| want| need) (?:it|this(?! (?:job|role|post|position)))\\b(?! because)`,
    `${LEAD_IN}i(?:['’]d like| would like| want| need) an? (?:\\w+ )?(?:message|note|e-?mail|letter|follow-up)\\b`,
    `${LEAD_IN}the (?:company|employer|role|job title) is (?:actually|called)\\b`,
  ].join("|"),
  "i",
);

// People drop the "I" of an answer, and it then opens like a command: "Always wanted to work with animals".
const ABOUT_EMPLOYER =
  /\b(?:their|commute)\b|^(?:they|because)\b|^(?:always (?:wanted|loved|liked|admired|been)|get to|make a difference)\b/i;

const FILLER = /^(?:h+m+|u+[mh]+|er+m?|wait|hold on|one (?:sec|second|moment)|what|why|huh|sorry|oh)\W*$/i;
const ASSENT = /^(?:yes|yeah|yep|sure)(?:,? please)?\W*$/i;
const ASKS = new RegExp(`${LEAD_IN}(?:${QUESTION})\\b|\\?$`, "i");
const EDITS = new RegExp(
  `${LEAD_IN}(?!use their|make a difference|always \\w+ed|always been|get to)(?:${COMMAND})\\b`,
  "i",
);

const isAboutDraft = (message: string) => NAMES_PART.test(message) || OPENS_ON_DRAFT.test(message);

export const isAboutEmployer = (message: string): boolean =>
  ABOUT_EMPLOYER.test(message) && !EDITS.test(message) && !isAboutDraft(message) && !ASKS.test(message);

export const isRequest = (message: string): boolean => REQUEST.test(message) || isAboutDraft(message);

export const opensAsRequest = (message: string): boolean => REQUEST.test(message) || OPENS_ON_DRAFT.test(message);

export const assents = (message: string): boolean => ASSENT.test(message);

/** "Yes" answers a form's question, but it is no reason to apply and no name. */
export const saysNothing = (message: string, topic: string): boolean =>
  FILLER.test(message) || (topic !== "reply" && ASSENT.test(message));
