import type { IntentKind, Job } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

type Subject = { name: string; heading: RegExp; line: RegExp };

/** How posts label and write their terms. A line found this way is only ever quoted. */
const SUBJECTS: Partial<Record<IntentKind, Subject>> = {
  "ask-pay": {
    name: "the pay",
    heading: /^(?:salary|pay|compensation|remuneration|rate|wage)/i,
    line: /\b(?:salary|pay|compensation|wage|ote)\b.*\d|[$£€] ?\d.*(?:\b(?:year|annum|annual\w*|hour\w*|hr|pa|month|day|doe|base)\b|(?:[-–—]|to) ?[$£€]? ?\d)|competitive (?:salary|pay)/i,
  },
  "ask-deadline": {
    name: "a deadline",
    heading: /^(?:closing|deadline|apply by|applications close)/i,
    line: /\b(?:deadline\b(?!s)|clos(?:e|es|ing)\b.*\d|until filled|(?:by|before|until|later than) .{0,30}\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.{0,3}\d|(?:by|before|until|later than) .{0,30}\d\w* (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))/i,
  },
  "ask-place": {
    name: "where the job is",
    heading: /^(?:location|base|where)/i,
    line: /\b(?:remote(?:ly)?|hybrid|on[- ]?site|in[- ]office|(?:in|at) (?:the|our) .{0,20}office|from home|based (?:in|at)|relocat\w+)\b/i,
  },
  "ask-hours": {
    name: "the hours",
    heading: /^(?:hours|schedule|shifts?|working (?:pattern|hours)|contract|(?:job|employment) type)/i,
    line: /\b(?:(?:full|part)[- ]time|\d+ hours|hours (?:a|per) week|weekends?|evenings|nights|on[- ]call|monday to|shift pattern|\d ?[ap]m)\b/i,
  },
  "ask-benefits": {
    name: "benefits",
    heading: /^(?:benefits|perks|(?:what )?we offer|in return|what's in it)/i,
    line: /\b(?:benefits|pension|401\(?k|holiday|vacation|annual leave|paid (?:leave|time)|pto|dental|health (?:insurance|cover))/i,
  },
  "ask-apply": {
    name: "how to apply",
    heading: /^(?:how to apply|to apply|application|apply)/i,
    line: /\b(?:to apply|apply (?:online|at|by|through|via|with)|(?:send|submit|e-?mail|upload) .{0,30}(?:cv|resume|résumé|letter|application))/i,
  },
  "ask-contact": {
    name: "whom to write to",
    heading: /^contact/i,
    line: /\S@\S|\b(?:contact|enquiries|addressed to|hiring manager|recruiter|report(?:s|ing)? to)\b/i,
  },
};

const MAX_LINES = 3;
const MAX_UNDER_HEADING = 6;
const LONGEST_HEADING = 30;

export const sentencesOfPost = ({ text }: Pick<Job, "text">): string[] =>
  text.split("\n").flatMap((line) => splitSentences(line.replace(/^\s*[-*•]\s+/, "")).map((sentence) => sentence.text));

/** What a post says of one of its terms. Null for a question that is about none. */
export function findTerms(kind: IntentKind, job: Pick<Job, "text">): { name: string; lines: string[] } | null {
  const subject = SUBJECTS[kind];
  if (!subject) return null;
  const lines = job.text.split("\n").map((line) => line.replace(/^\s*[-*•#]+\s+/, "").trim());
  const isHeading = (line: string) =>
    subject.heading.test(line) && line.length <= LONGEST_HEADING && !/[:\d]./.test(line);
  const headed = lines.flatMap((line, at) => {
    if (!isHeading(line)) return subject.heading.test(line) && /^[^.]{0,30}:/.test(line) ? line : [];
    const under = lines.slice(at + (lines[at + 1] ? 1 : 2)).slice(0, MAX_UNDER_HEADING);
    return under.includes("") ? under.slice(0, under.indexOf("")) : under;
  });
  const found = sentencesOfPost(job).filter(
    (line) => subject.line.test(line) && !headed.some((other) => other.includes(line)),
  );
  return {
    name: subject.name,
    lines: [...headed, ...found.filter((line) => !isHeading(line)).slice(0, Math.max(1, MAX_LINES - headed.length))],
  };
}
