import { expect, it } from "vitest";
import { classifyMessage } from "./classify-message";
import { CASES, POSTS, readCase } from "./testing/fixtures";

const WRITING = "Thanks for the notes, Jo. I moved the delivery to Friday and told the crew, so we should be fine.";
const LETTER = `Dear Ms Hale,

I am writing to apply for the full-time welder vacancy. You are looking for someone who meets tight requirements, and
my responsibilities at Ardley Steel have included just that. I hope you will agree. My salary is negotiable.

Sincerely,
Sam`;

it.each(POSTS)("takes $name for a post", ({ text }) => expect(classifyMessage(text)).toBe("job-post"));

it.each(CASES)("tells the post from the resume in the %s case", (name) => {
  expect(classifyMessage(readCase(name, "job.txt"))).toBe("job-post");
  expect(classifyMessage(readCase(name, "resume.txt"))).toBe("resume");
});

it.each([
  "here's how I write:",
  "Here’s how I usually write.",
  "this is a sample of my writing",
  "Learn my style from this",
  "an email I wrote:",
  "Writing sample:",
  "I wrote this last week, use it to get my voice.",
  "Match my tone:",
  "This is what I sound like",
  "here's something I've written",
  "Use this as a style reference:",
  "Below is an example of how I normally email people.",
  "Here's one of my old cover letters",
  "So you know my style:",
  "Make it sound like this:",
])("diverts an offer, before or after the text: %s", (offer) => {
  expect(classifyMessage(`${offer} ${WRITING}`)).toBe("writing-sample");
  expect(classifyMessage(`${offer}\n\n${LETTER}`)).toBe("writing-sample");
  expect(classifyMessage(`${LETTER}\n\n${offer}`)).toBe("writing-sample");
});

it.each([
  ["here's how I write: short.", "writing-sample"],
  [`here's how I write:\n${readCase("ward-nurse", "job.txt")}`, "writing-sample"],
  ["We are hiring a copywriter, full-time. To apply, send your CV and an essay as a writing sample.", "job-post"],
  ["Barista wanted at Oatfield Coffee, weekends, $18/hr. Drop off your resume.", "job-post"],
  [
    "write a cover letter for this: Night porter at the Hotel Ardley, Leeds. Locking up, greeting late guests.",
    "job-post",
  ],
  ["https://example.com/jobs/1?ref=a", "link"],
  ["can you do this one www.example.com/jobs/1", "link"],
  [LETTER, "long-paste"],
  [WRITING.repeat(5), "long-paste"],
  ["make it sound like me", "chat"],
  ["use my style", "chat"],
  ["That's not how I write, make it shorter", "chat"],
  ["How do I give you a writing sample?", "chat"],
  ["Can you mention that I meet the requirements and want full-time work with a good salary?", "chat"],
  ["Keep the paragraph I wrote and shorten the rest", "chat"],
  ["add my portfolio https://example.com/sam to the letter", "chat"],
  ["write a cover letter for this job, and make it short and friendly please", "chat"],
  ["looks good", "chat"],
  ["", "chat"],
])("classifies message %#", (text, kind) => expect(classifyMessage(text)).toBe(kind));
