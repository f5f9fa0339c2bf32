import type { Question } from "@sincerely/workspace";
import { isAfterContact } from "../../brief/brief";

/** The fixed things that the rules say. */
export const SAYINGS = {
  hello: "Hello. I write cover letters and outreach messages from your resume, in your style.",
  notUnderstood: "I didn't understand that. Without a model I follow a fixed set of requests.",
  needsResume: "Add your resume, then paste a job post here and I'll write the letter.",
  needsPost: "Paste the text of a job post here and I'll write the letter.",
  abilities: `You can say:
• "Write a cover letter", an outreach message, a connection note, a follow-up or a thank-you
• "Answer this: …" with a form's question, or "Another version"
• "Shorter", "Less formal", "Warmer", "Drop the part about …", "Fit 250 words" or "Get it ready"
• "Always use bullets" or "Never say …" for every draft
• "The company is …" or "Address it to …"
• "Remember that I …" to add a fact
• "Looks good" to approve the draft`,
  link: "I don't open links. Open the post, select all of it, copy it and paste the text here.",
  neverSends: "I never send anything for you. Copy the draft and send it yourself when you are happy with it.",
  nothingToApprove: "There is no draft to approve yet. Paste a job post, or ask for a cover letter.",
  style:
    "I learn your style from the drafts that you edit and approve. In Settings you can see it, nudge it, or teach it from a sample of your writing, which never leaves your browser.",
  longer:
    'I write only from your facts. For a longer letter, add one with "Remember that I …", or lift a limit with "No word limit".',
  undo: "Earlier drafts are under Versions, below the draft. Undo in the editor takes back your own edits.",
  leftAsItIs: "That's fine. I'll leave it.",
  welcome: "You're welcome. Good luck with the application.",
  badRequest: "I couldn't use that as it stands. It may be too long, or a number in it may be out of range.",
} as const;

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
