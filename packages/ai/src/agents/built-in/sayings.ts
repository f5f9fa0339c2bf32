import type { IntentKind } from "@sincerely/core";
import { NEEDS_MODEL } from "@sincerely/revise";
import type { Question } from "@sincerely/workspace";
import { isAfterContact } from "../../brief/brief";

/** The fixed things that the built-in agent says. */
export const SAYINGS = {
  hello: "Hello. I write cover letters and outreach messages from your resume, in your style.",
  needsResume: "Add your resume, then paste a job post here and I'll write the letter.",
  needsPost: "Paste the text of a job post here and I'll write the letter.",
  askForLetter: "Ask for a cover letter first.",
  tryAgain: "Tell me what to change or write, or ask “What can you do?”",
  link: "I don't open links. Open the post, select all of it, copy it and paste the text here.",
  nothingToApprove: "There is no draft to approve yet. Paste a job post, or ask for a cover letter.",
  unsure: "I'm not sure what you mean, so I changed nothing.",
  tooLong: "That is too long for me to read, so I did nothing with it. Say it in at most 2,000 characters.",
  stillOffered:
    "I changed nothing. What I suggested is still on the canvas: reject it there, and the draft stays as it is.",
  undecided: "A suggestion is still waiting on the canvas, and is not in the text that you approved.",
  leftAsItIs: "That's fine. I'll leave it.",
  waiting: "Go ahead and type it, or say “skip”.",
  noQuestion: "I changed nothing. Suggested changes are accepted on the draft itself.",
  whichWord: "I can't tell which word to rule out. Say it like this: “Never say passionate”.",
  whichName:
    "I can't tell the name from that. Say it like this: “The company is Acme Foods”, or “Address it to Sam Okoye”.",
  whichLength: "To keep later letters short too, give me a figure: “Always keep my letters under 250 words”.",
  nameNotInDraft: "You have edited the draft, so I left it as it is. Type the name in, or ask for another version.",
  savedOrNew: "If that answer fits, press “Use my saved answer”. If not, type a new one in your own words.",
  editLeft: "I have not changed the draft yet.",
  nothingChanged: "Nothing in your drafts has changed.",
  badRequest: "I couldn't use that as it stands. It may be too long, or a number in it may be out of range.",
} as const;

/** The replies that need nothing looked up. */
export const TALK: Record<IntentKind<"talk">, string> = {
  hello: SAYINGS.hello,
  thanks: "You're welcome. I'm here if you want another change.",
  musing: "Take your time. I've changed nothing. When you know what you'd like different, tell me.",
  other: `I changed nothing, and I can't advise on that. ${NEEDS_MODEL}`,
  "ask-help": `Tell me in your own words. I can:
• Edit a draft: make it shorter or longer, change its tone, add, drop or move a part, swap a word, correct a figure, fix typos
• Write a cover letter, an outreach message, a connection note, a follow-up, a thank-you or the answer to a form's question
• Say how you fit the job, what you are missing, and what the post says of pay or the deadline
• Remember a fact about you, or a word never to use
Every edit comes as a change for you to accept or reject.`,
  "ask-style":
    "I learn your style from the drafts that you edit and approve. In Settings you can see it, nudge it, or teach it from a sample of your writing, which is measured there without leaving your browser.",
  "ask-export": "Use Copy or Download, under the draft. Download gives a PDF or a Word file.",
  send: "I never send anything for you. Copy the draft and send it yourself when you are happy with it.",
  undo: "I changed nothing. Reject a suggested change on the draft, or restore an earlier one under Versions, below it. The tabs above it switch between drafts.",
};

const QUESTIONS: Record<Question["topic"], string> = {
  role: "I couldn't find the job title in the post. What is it?",
  company: "The post doesn't name the employer. If you know who it is, tell me and I'll put it in.",
  why: 'One question, if you like: why this employer? Answer in a whole sentence or two, as you would say it to them: "I want to join you because…". Your words go into the letter as you type them. I won\'t make up a reason.',
  story:
    "What happened behind it? Tell it to the employer in two to four whole sentences: what the problem was, what you did, and how it ended. Your words go into the letter as you type them, and I'll keep the story in your Profile.",
  who: 'Who did you speak with? Say "nobody" if you have only applied.',
  when: 'When was that? For example "on Tuesday" or "last week".',
  discussed: 'What did you discuss that you want to mention? A few words will do, or say "skip".',
  question: "What does the form ask? Paste the question, with its limit if it has one.",
  reply: "Nothing in your resume answers that, and I won't guess. What is your answer, in your own words?",
};

export function wordQuestion({ topic, kind, fact, contact, candidates, offer }: Question): string {
  const name = topic === "role" ? "the job title" : "the employer's name";
  if (offer)
    return `I can't tell whether that is ${name}, so I haven't used it. If it is, choose it below. If you don't know, skip: the letter can do without.`;
  if (candidates?.length)
    return `I'm not sure of ${name}, so the letter leaves it out. Choose it below, type it, or skip.`;
  if (topic === "story")
    return `A last question, if you like. This matters most for the job: “${fact}”\n${QUESTIONS.story}`;
  if (topic === "who" && kind && !isAfterContact(kind)) return 'Who is it for? Type their name, or say "nobody".';
  if (topic === "when" && contact?.who)
    return `When did you speak with ${contact.who}? For example "on Tuesday", or say "skip".`;
  return QUESTIONS[topic];
}
