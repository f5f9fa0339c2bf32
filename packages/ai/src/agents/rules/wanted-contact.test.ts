import { expect, it } from "vitest";
import { wantedContact } from "./wanted-contact";

const job = { company: "Nimbrel Logistics", role: "Data Analyst" };

it.each([
  [
    "thank-you",
    "Write a thank-you note to David Okoro for the interview yesterday",
    { recipient: "David Okoro", when: "yesterday" },
  ],
  [
    "thank-you",
    "thank-you email to Dr. Anna van der Berg for yesterday's call",
    { recipient: "Dr. Anna van der Berg", when: "yesterday" },
  ],
  [
    "thank-you",
    "Thank-you note for my chat with Ngozi on Friday about the night rota.",
    { recipient: "Ngozi", when: "on Friday", topic: "the night rota" },
  ],
  ["thank-you", "Write a thank-you note to the recruiter", { askWho: true }],
  ["thank-you", "Write a thank-you note for the Data Analyst interview", {}],
  ["follow-up", "Write a follow-up to Nimbrel about the application that I sent last week", {}],
  [
    "follow-up",
    "Follow up with Li Wei. We spoke 3 days ago and discussed pay",
    { recipient: "Li Wei", when: "3 days ago", topic: "pay" },
  ],
  ["outreach", "Write a message to the hiring manager, Dana Reyes", { recipient: "Dana Reyes" }],
  ["outreach", "Write a message to the recruiter", {}],
  ["outreach", "write a message to sam ito", { askWho: true }],
  ["connection-note", "Write a connection note for LinkedIn", {}],
])("reads a request for a %s: %j", (kind, message, expected) => {
  expect(wantedContact(message, kind, job)).toEqual(expected);
});
