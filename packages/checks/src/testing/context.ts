import { listFacts, type Note } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import type { CheckContext } from "../findings/finding";

const RESUME = `Ada Brennock
ada@example.com

Experience

Warehouse Supervisor, Norvale Supply (Mar 2021 - Present)
- Lead a team of 16 pickers on the night shift
- Reduced picking errors from 4% to 1% by introducing barcode scanning
- Helped plan the move to a new distribution center

Inventory Clerk, Quenby Paper (Jan 2017 - Feb 2021)
- Recovered $1.2M in misplaced stock through weekly cycle counts
- Wrote a returns handbook for new hires

Education
B.A. in History, Orrin College, 2016

Skills
Excel, SAP, forklift operation`;

const JOB = {
  ...parseJob("Operations Manager\nHalden Freight\n\nHalden Freight ships 9,000 pallets a week. We plan in NetSuite."),
  company: "Halden Freight",
  role: "Operations Manager",
  recipient: "Joan Pryce",
  requirements: ["Experience with NetSuite", "Knowledge of customs brokerage", "Six Sigma certification"],
  otherCompanies: ["Tressel Cargo"],
};

export const contextWith = (notes: Note[] = []): CheckContext => ({
  facts: listFacts(parseResume(RESUME), notes),
  job: JOB,
  author: { name: "Ada Brennock" },
  today: "2026-12-25",
});
