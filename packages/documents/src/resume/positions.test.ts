import { listFacts } from "@sincerely/core";
import { expect, it } from "vitest";
import { parseResume } from "./parse-resume";
import { jobsOf } from "./testing/jobs";

const EARLIER = "Office Assistant, Tidewell Print, 2012 - 2015\n- Answered the phones";
const read = (work, rest = "") =>
  parseResume(
    `Ada Moss\nada@example.com\n\nExperience\n\n${work}\n\n${EARLIER}\n\nEducation\nBA History, University of Leeds, 2011\n\n${rest}`,
  );
const named = (resume) => resume.positions.map(({ title, employer }) => [title, employer]).slice(0, -1);

it.each(["Halden Partners", "Marlow Finch Architects", "Pell, Rosen & Voss LLP"])(
  "takes %s for the employer",
  (employer) => {
    expect(named(read(`${employer}\nPractice Coordinator, 2019 - 2023\n- Ran the diary`))).toEqual([
      ["Practice Coordinator", employer],
    ]);
  },
);

it("keeps the clients of one contract inside it", () => {
  const resume = read(
    "Consultant, Ochil Delivery Ltd, 2018 - Present\nClient: Tayside Building Society (2022 - 2024)\n- Moved the savings accounts\nClient: Northern Ferries (2019 - 2021)\n- Replaced the booking system",
  );
  expect(jobsOf(resume).slice(0, -1)).toEqual([["Consultant", "Ochil Delivery Ltd", "2018", "present", 2]]);
  expect(JSON.stringify(resume.sections)).toContain("Northern Ferries");
});

it("takes a sub-heading inside a job for no job, section or achievement", () => {
  const resume = read(
    "Store Manager, Halyard Outdoor, 2019 - 2023\nLeadership\n- Trained 12 staff\nKey achievements:\n- Grew sales by 9%",
  );
  expect(resume.positions.map(({ achievements }) => achievements)).toEqual([
    ["Trained 12 staff", "Grew sales by 9%"],
    ["Answered the phones"],
  ]);
});

it("takes a career break for no employer, and keeps it", () => {
  const resume = read("Career break, caring for a parent, 2016 - 2019");
  expect([named(resume), resume.unplaced[0]]).toEqual([[], expect.stringContaining("Career break")]);
});

it("makes no fact of a referee's or a recommender's words", () => {
  const rest =
    'Recommendations\n"Ada doubled our bookings in a year." - Tom Hale, Director, Tidewell Print\n\nReferees\nJo Finch, Head of Sales, Norvale Supply\njo@example.org';
  const resume = read("Buyer, Norvale Supply, 2016 - 2019\n- Bought stock", rest);
  expect(JSON.stringify(listFacts(resume))).not.toMatch(/doubled|Head of Sales/);
  expect([named(resume), resume.email]).toEqual([[["Buyer", "Norvale Supply"]], "ada@example.com"]);
});

it("joins a heading whose employer comes below the duties", () => {
  const job = (dates, title, employer) =>
    `Dates\t${dates}\nOccupation or position held\t${title}\nMain activities and responsibilities\tI looked after guests and handled their bills.\nName and address of employer\t${employer}`;
  const work = `${job("2019 - 2023", "Night Auditor", "Qawra Bay Hotel")}\n\n${job("2015 - 2019", "Receptionist", "Verdala Suites Ltd")}`;
  expect(named(read(work))).toEqual([
    ["Night Auditor", "Qawra Bay Hotel"],
    ["Receptionist", "Verdala Suites Ltd"],
  ]);
});

it("marks what could be either, and leaves a clean position unmarked", () => {
  const [odd, clean] = read("Zorvane, Quillip, 2016 - 2019\n- Bought stock").positions;
  expect([odd.doubtful.length > 0, clean.doubtful]).toEqual([true, []]);
});

it("keeps what a heading says beside its names, whole", () => {
  const [told, awarded] = [
    "I worked as a Warehouse Supervisor at Norvale Supply from 2019 to 2022, where I cut picking errors by 40%.",
    "Staff Nurse, Mercy Hospital, 2019 - 2021, won the 2020 Daisy Award for patient care",
  ].map((line) => JSON.stringify(read(line)));
  expect(told).toContain("cut picking errors by 40%");
  expect(awarded).toContain("won the 2020 Daisy Award for patient care");
});

it("counts the latest of two stints, and not the years between", () => {
  const resume = read("Lifeguard, Spanish Bay Leisure, 2012 - 2013, 2020 - 2021\n- Watched the pool");
  expect(resume.positions[0]).toMatchObject({ start: "2020", end: "2021" });
  expect(JSON.stringify(resume.sections)).toContain("2012 to 2013");
});

it("changes no figure in taking off a marker", () => {
  expect(
    JSON.stringify(read("Buyer, Norvale Supply, 2016 - 2019\n> 200 suppliers managed\n- Sized 2**10 orders")),
  ).toMatch(/> 200.*2\*\*10/);
});
