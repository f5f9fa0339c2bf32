/** Invented resumes whose headings or positions are set in unusual ways, in the form of `LAYOUTS`. */
export const ODD_LAYOUTS = [
  {
    layout: "jobs told in sentences",
    name: "Fiona MacAskill",
    text: `Fiona MacAskill RVN
fiona@example.com

About me
I love animals.

My experience

Since March 2020 I have been a Registered Veterinary Nurse at Glenview Veterinary Surgery. I monitor 15 anaesthetics a week.

From 2017 to 2020 I worked at Highland Paws as a Kennel Hand. I cared for 30 dogs.

Qualifications
Level 3 Diploma in Veterinary Nursing`,
    jobs: [
      ["Registered Veterinary Nurse", "Glenview Veterinary Surgery", "2020-03", "present", 1],
      ["Kennel Hand", "Highland Paws", "2017", "2020", 1],
    ],
  },
  {
    layout: "letter-spaced headings",
    name: "Andre Toussaint",
    text: `Andre Toussaint
andre@example.com

W O R K   H I S T O R Y

Jan '22 – Present
Hotel Belvoir
Night Auditor
Savannah, GA
Balanced accounts for 140 rooms
Trained 5 agents

Jun '19 – Dec '21
Magnolia Inn
Bellhop
Macon, GA
Greeted guests and carried luggage

S K I L L S
Opera PMS`,
    jobs: [
      ["Night Auditor", "Hotel Belvoir", "2022-01", "present", 2],
      ["Bellhop", "Magnolia Inn", "2019-06", "2021-12", 1],
    ],
  },
  {
    layout: "a state that is also a legal form",
    name: "Tobias Nkemelu",
    text: `Tobias Nkemelu CPhT
tobias@example.com · Golden, CO

— EXPERIENCE —
Greenfield Drug / Lead Pharmacy Technician / Golden, CO / 2021–present
~ Filled 250 prescriptions a day
Valu-Mart / Cashier / Reno, NV / 2018–2021
~ Balanced the till each night`,
    jobs: [
      ["Lead Pharmacy Technician", "Greenfield Drug", "2021", "present", 1],
      ["Cashier", "Valu-Mart", "2018", "2021", 1],
    ],
  },
  {
    layout: "numbered headings",
    name: "Hannah Trevorrow",
    text: `Hannah Trevorrow
hannah@example.com

1. PROFILE
Maths teacher.

2. TEACHING EXPERIENCE
Sept 2020 – date: Second in Maths, Porthmellin School
Raised GCSE passes from 61% to 74%.

Sept 2016 – Aug 2020: Teacher of Mathematics, Carrick Academy
Taught years 7 to 13.

3. EDUCATION
PGCE, 2016`,
    jobs: [
      ["Second in Maths", "Porthmellin School", "2020-09", "present", 1],
      ["Teacher of Mathematics", "Carrick Academy", "2016-09", "2020-08", 1],
    ],
  },
  {
    layout: "a line about the employer above the title",
    name: "Walter Brzezinski",
    text: `Walter Brzezinski
walter@example.com

CAREER NARRATIVE

LAKEHEAD SAVINGS, Duluth, MN    2017 to Present
Community bank with $900M in assets and 12 branches.
Vice President, Commercial Lending
Manage a $60M portfolio.
▪ Grew loans by 20%

IRON RANGE CREDIT UNION, Hibbing, MN    2012 to 2017
Member-owned lender serving 30,000 people.
Credit Analyst
▪ Underwrote 200 loans`,
    jobs: [
      ["Vice President, Commercial Lending", "Lakehead Savings", "2017", "present", 2],
      ["Credit Analyst", "Iron Range Credit Union", "2012", "2017", 1],
    ],
  },
  {
    layout: "aligned labels",
    name: "Kieran Doyle",
    text: `Kieran Doyle
Mob: 07700 900111
kieran@example.com

Employment Record

Company      : Ashvale Homes
Designation  : Assistant Site Manager
Period       : May 2020 till date
Responsibilities:
- Handed over 60 plots

Company      : Murphy & Sons
Designation  : Carpenter
Period       : 2014 to April 2020
Responsibilities:
- Fitted 200 kitchens`,
    jobs: [
      ["Assistant Site Manager", "Ashvale Homes", "2020-05", "present", 1],
      ["Carpenter", "Murphy & Sons", "2014", "2020-04", 1],
    ],
  },
  {
    layout: "a sidebar copied before the name",
    name: "Ana Lucía Ferrer",
    text: `Contact
ana@example.com
Top Skills
Negotiation
Xactimate

Ana Lucía Ferrer
Claims Representative at Granite Shield Insurance
Omaha, Nebraska, United States

Experience
Granite Shield Insurance
Claims Representative
March 2021 - Present (5 years 10 months)
Omaha, Nebraska, United States
Settled 90 claims a month.

Hertzog Rentals
Customer Service Agent
June 2018 - February 2021 (2 years 9 months)
Greater Omaha Area
Handled damage reports.
Page 1 of 1`,
    jobs: [
      ["Claims Representative", "Granite Shield Insurance", "2021-03", "present", 1],
      ["Customer Service Agent", "Hertzog Rentals", "2018-06", "2021-02", 1],
    ],
  },
];
