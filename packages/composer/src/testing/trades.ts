/** Invented applications from trades that the shared cases leave out. Model-written. */
export const TRADES = {
  electrician: {
    resume: `Gareth Pryce
gareth@example.com

Profile
Time-served electrician with a background in commercial and industrial installations.

Experience
Approved Electrician, Holloway Electrical Ltd (2019 - present)
- Install and test three-phase distribution boards in factories & warehouses
- Fault finding on motor control panels
- Rewired 14-classroom primary school over summer break, finishing 2 weeks early
- Supervising two apprentices
- Cut call-backs by 40% by introducing pre-handover checklist

Electrician, Brightwire Services (2014 - 2019)
- Carry out periodic inspections and issue certificates for 200+ rental properties
- Responsible for van stock and ordering materials
- First aider

Certifications
ECS Gold Card
Full UK driving licence

Education
NVQ Level 3 Electrical Installation, Coleg Morfa, 2014

Skills
Fault finding, inspection and testing, containment, emergency lighting`,
    post: `Maintenance Electrician
Dunlin Foods Ltd

Responsibilities
- Diagnose and repair faults on motor control panels and conveyors
- Install and test distribution boards
- Program Siemens PLCs
- Mentor apprentices

Requirements
- ECS Gold Card
- Experience of fault finding in factories
- CompEx certificate`,
    neverClaim: ["Siemens", "PLC", "CompEx", "conveyors"],
  },
  teacher: {
    resume: `Priya Raman
priya@example.com

Experience
Science Teacher, Oakmere High School (Aug 2020 - Present)
- Teaches biology and chemistry to 150 students and runs the after-school robotics club
- Curriculum: Redesigned the ninth-grade lab sequence. Pass rates rose from 71% to 86% in two years.
- Planning and delivering lessons for mixed-ability classes
- Named Teacher of the Year in 2023

Teacher, Linden Middle School (2016 - 2020)
- Plans lessons, grades homework and meets with parents each term
- Mentor to three student teachers
- Helped organize annual science fair

Education
M.Ed. Secondary Education, Carver State University, 2016

Skills
Classroom management, Google Classroom, lesson planning, differentiation`,
    post: `High School Biology Teacher
Westbrook Academy

What you'll do
- Plan and deliver biology lessons for mixed-ability classes
- Develop the lab curriculum
- Teach AP Environmental Science
- Communicate with parents

Requirements
- Master's degree preferred
- Strong classroom management
- Experience with IEPs and Canvas

Send your letter to Dr. Helen Marsh.`,
    neverClaim: ["AP Environmental", "IEP", "Canvas"],
  },
  chef: {
    resume: `MARCO BELLINI
marco@example.com

Experience
Sous Chef, The Copper Pot (2021 - 2026)
- Run pass on 180-cover services and lead brigade of 9
- Food cost down from 34% to 28% in one year
- Menu development — created seasonal tasting menu w/ head chef
- Trained 6 commis chefs; 4 promoted to chef de partie
- Achieved 5-star hygiene rating three years running

Chef de Partie, Hotel Aurelia (2017 - 2021)
- Sauce and grill sections
- Order stock, check deliveries and record fridge temperatures
- Reduced waste 20% through better portion control

Skills
Menu costing, butchery, HACCP, allergen management`,
    post: `Head Chef
Saltmarsh Kitchen

Duties
- Lead a brigade of eight
- Create seasonal menus
- Control food cost and waste
- Train junior chefs

Requirements
- HACCP and allergen management
- Pastry and sous vide experience`,
    neverClaim: ["pastry", "sous vide"],
  },
  paralegal: {
    resume: `Nadia Haddad
nadia@example.com

Summary
Detail-oriented, results-driven paralegal.

Experience
Litigation Paralegal, Stroud & Mace LLP (2020 - present)
Nadia manages a caseload of 45 personal injury files for three attorneys. She drafts pleadings, discovery requests and deposition summaries. She built a deadline calendar that eliminated late filings. Her trial binders were used in 12 jury trials.

Legal Assistant, Office of the Public Defender (2017 - 2020)
- E-filing in state and federal courts
- Client intake interviews (approx. 20/week)
- Assisted attorneys with legal research using Westlaw

Education
B.A. Political Science, University of Redfield, 2017

Skills
Westlaw, Clio, e-filing, legal research`,
    post: `Senior Paralegal
Ashgrove Legal Group

Responsibilities
- Draft pleadings and discovery requests
- Maintain the deadline calendar
- Prepare trial binders and exhibits
- Run document review in Relativity

Requirements
- Bachelor's degree
- Westlaw or LexisNexis
- Notary commission`,
    neverClaim: ["Relativity", "LexisNexis", "notary"],
  },
  graduate: {
    resume: `Wen Zhao
wen@example.com

Education
B.S. Computer Science, Lakeshore University, 2026
Dean's List, 6 semesters

Projects
StudyPair – a React app that matches students for revision sessions
- Built REST API in Node.js and PostgreSQL used by 300 students
- Wrote unit tests covering 90% of the matching logic
Bus Tracker (2025)
- Developed Python script to predict bus delays, reducing average error by 25%

Skills
JavaScript, TypeScript, React, Node.js, Python, Git`,
    post: `Junior Software Developer
Pinecrest Software

What you'll do
- Build features in React and Node.js
- Write unit tests
- Deploy with Kubernetes

Requirements
- Degree in computer science
- Git
- Java is a plus`,
    neverClaim: ["Kubernetes", "Java"],
  },
  warehouse: {
    resume: `Darnell Price
darnell@example.com

Work Experience
Warehouse Associate, Northgate Distribution (2022 - present)
- Pick/pack 150+ orders/shift; 99.8% accuracy
- Certified forklift operator
- Load and unload trucks
- Promoted to shift lead after 8 months
- Zero safety incidents in 3 years
- Cycle counts & inventory reconciliation

Stocker, ValuMart (2020 - 2022)
- Stock shelves and rotate product
- Customer service

Skills
RF scanner, pallet jack, forklift`,
    post: `Warehouse Team Lead
Redwing Supply

Responsibilities
- Lead a shift of pickers and packers
- Keep inventory accurate through cycle counts
- Load and unload trucks safely

Requirements
- Forklift certification
- Experience with SAP
- Hazmat training`,
    neverClaim: ["SAP", "hazmat"],
  },
  designer: {
    resume: `Ilse Vandermeer
ilse@example.com

Experience
Product Designer, Fable Health (2022 - present)
- **Onboarding:** Led redesign of sign-up flow, increasing completion from 52% to 74%
- Own and maintain design system (Figma, Storybook) used by 5 product teams
- Ran 30+ usability tests with patients and turned findings into roadmap priorities
- Partner with engineers on accessibility

Graphic Designer, Freelance (2018 - 2022)
- Brand identities and packaging for 25 small businesses
- Winner of a regional packaging award

Skills
Figma, Illustrator, prototyping, user research`,
    post: `Senior Product Designer
Tidewater Bank

What you'll do
- Run usability tests and share findings with product teams
- Grow our design system
- Improve onboarding for new customers
- Create motion in After Effects

Requirements
- Figma and prototyping
- Fintech background`,
    neverClaim: ["After Effects", "fintech"],
  },
  sales: {
    resume: `Tom Okoro
tom@example.com

Experience
Account Executive, Brightline Office Supply (2021 - present)
- Consistently exceed quota: 128% in 2024 and 117% in 2025
- Grew territory revenue from $1.1M to $1.9M by winning 42 new accounts
- Top performer out of 18 reps
- Negotiate contracts with purchasing managers

Sales Development Representative, Callwell (2019 - 2021)
- Make 80 cold calls a day and book meetings for account executives
- Awarded Rookie of the Year

Skills
HubSpot, cold calling, negotiation`,
    post: `Territory Sales Manager
Meridian Medical

Responsibilities
- Grow revenue in your territory
- Win new accounts and negotiate contracts
- Forecast in Salesforce

Requirements
- A record of exceeding quota
- Medical device experience`,
    neverClaim: ["Salesforce", "device"],
  },
  thin: {
    resume: `Sam Lee
sam@example.com

Experience
Cashier, Corner Mart (2025 - present)

Skills
Cash handling, customer service`,
    post: `Barista
Juno Coffee

Requirements
- Customer service
- Latte art`,
    neverClaim: ["latte"],
  },
};
