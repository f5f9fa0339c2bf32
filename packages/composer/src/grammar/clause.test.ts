import { describe, expect, it } from "vitest";
import { toClauses } from "./clause";

const SUBJECTS = { action: "I ", work: "work: ", statement: "" };
const read = (line: string, ended = false) =>
  toClauses(line, { ended, british: false, names: new Set(["salesforce"]), authorName: "Ana Silva" })
    .map(({ shape, text }) => SUBJECTS[shape] + text)
    .join(" / ");

describe("toClauses", () => {
  it.each([
    ["Built dashboard for regional sales team.", "I built a dashboard for the regional sales team"],
    ["Managed team of 5 in busy restaurant", "I managed a team of 5 in a busy restaurant"],
    ["Led migration of payroll to Workday", "I led the migration of payroll to Workday"],
    ["Delivered projects on schedule and under budget", "I delivered projects on schedule and under budget"],
    ["Wrote policy and procedure manuals", "I wrote policy and procedure manuals"],
    ["Teaches chemistry and runs the robotics club", "I teach chemistry and run the robotics club"],
    ["Care for patients after surgery", "I care for patients after surgery"],
    ["Discharge planning with social workers", "work: discharge planning with social workers"],
    ["Salesforce administration", "work: Salesforce administration"],
    ["Supervising two apprentices", "work: supervising two apprentices"],
    ["Responsible for van stock", "I am responsible for van stock"],
    ["Promoted to shift lead", "I was promoted to shift lead"],
    ["Promoted new products at trade fairs", "I promoted new products at trade fairs"],
    ["Certified forklift operator", "I am a certified forklift operator"],
    ["Fire warden; rewrote the evacuation plan", "I am a fire warden / I rewrote the evacuation plan"],
    ["Cost control: Cut waste by 8%. Margins rose to 12%.", "I cut waste by 8% / margins rose to 12%"],
    ["Menu development — created tasting menu w/ the chef", "I created a tasting menu with the chef"],
    ["Ana manages her own caseload.", "I manage my own caseload"],
    ["Packed 90 orders/hr; 99% accuracy", "I packed 90 orders an hour, with 99% accuracy"],
    ["Helped organize annual workshop", "I helped organize an annual workshop"],
    ["Food cost down from 34% to 28%", "food cost went down from 34% to 28%"],
    ["Line-manage two clerks", "I line-manage two clerks"],
    ["Ran pass on busy nights", "I ran the pass on busy nights"],
    ["Raised $18M Series A", "I raised an $18M Series A"],
    ["Reduced late deliveries 12% with new routes", "I reduced late deliveries by 12% with new routes"],
    ["Raised attendance to 92%", "I raised attendance to 92%"],
    ["Zero safety incidents in 3 years", "I had zero safety incidents in 3 years"],
  ])("reads %j", (line, expected) => expect(read(line)).toBe(expected));

  it.each([
    ["Carry out inspections and prepare the reports", "I carried out inspections and prepared the reports"],
    ["Plans lessons, writes tests and meets with parents", "I planned lessons, wrote tests and met with parents"],
    ["Design and build cabinets", "I designed and built cabinets"],
    ["Co-lead the night shift", "I co-led the night shift"],
    ["Take calls and schedule visits", "I used to take calls and schedule visits"],
    ["Responsible for ordering", "I was responsible for ordering"],
  ])("puts %j in the past for an ended job", (line, expected) => expect(read(line, true)).toBe(expected));

  it.each([
    "This doubled sales.",
    "Used by 300 students",
    "Why not?",
    "Evangelize the platform",
    "Sales",
    "Stock (and",
  ])("leaves out %j, which it cannot make safe", (line) => expect(read(line)).toBe(""));
});
