import { expect, it } from "vitest";
import { checkSubject } from "./check-subject";
import { contextWith } from "./testing/context";

const found = (subject: string) =>
  checkSubject(subject, contextWith()).map(({ rule, start, end }) => [rule, subject.slice(start, end)]);

it.each([
  "Operations Manager at Halden Freight: Ada Brennock",
  "Following Up on My Application for Operations Manager",
  "Thank You for Your Time on Tuesday, Joan",
  "Quick question about the Operations Manager opening",
  "Warehouse Supervisor who leads 16 pickers",
  "Re: Our Conversation About the Operations Manager Role",
  "Great speaking with you today",
  "Interest in Operations Manager Position – Halden Freight",
  "Introduction and Request for a Brief Chat",
  "A 15-minute call about the Operations Manager role?",
  "Checking in: Operations Manager interview on 12 March",
  "Inquiry Regarding Operations Opportunities at Halden",
])("passes %j", (subject) => expect(found(subject)).toEqual([]));

it.each([
  ["Supervisor with 20 years of experience", "unsupported-years"],
  ["Operations Manager: I cut picking errors by 90%", expect.stringMatching(/figure/)],
  ["NetSuite expert for Halden Freight", "unknown-skill"],
  ["Six Sigma Certified Operations Manager", expect.stringMatching(/^unknown/)],
  ["Application to Tressel Cargo", "wrong-company"],
  ["Application for [Job Title]", "placeholder"],
  ["Hello ".repeat(40), "over-limit"],
])("reports %j", (subject, rule) => expect(found(subject)).toContainEqual([rule, expect.stringMatching(/\S/)]));
