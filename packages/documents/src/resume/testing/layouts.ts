/** Invented resumes in many trades and layouts. A job is [title, employer, start, end, number of achievements]. */
export const LAYOUTS = [
  {
    layout: "employer above several titles",
    name: "Ronan McDonald-O'Brien",
    text: `RONAN MCDONALD-O'BRIEN
14 Mill Lane, Otley, West Yorkshire LS21 1AB
Tel: 07700 900123   Email: ronan@example.com

WORK HISTORY
============
BRACKEN RAIL LTD, Leeds                         2012 - Present
Depot Supervisor                                2019 - Present
Key achievements:
* Cut late departures by 12%
* Wrote the winter plan
Fitter                                          2012 - 2019
* Overhauled 40 bogies a year

Moorside Garage, Otley, UK
Apprentice Mechanic, Sept '09 to Aug '12
* Serviced vans

References available on request`,
    jobs: [
      ["Depot Supervisor", "Bracken Rail Ltd", "2019", "present", 2],
      ["Fitter", "Bracken Rail Ltd", "2012", "2019", 1],
      ["Apprentice Mechanic", "Moorside Garage", "2009-09", "2012-08", 1],
    ],
  },
  {
    layout: "dates first, unmarked achievements",
    name: "Inés de la Vega",
    text: `Curriculum Vitae
INÉS DE LA VEGA
ines@example.com

Employment:
2020-03 - now\tSous chef\tThe Copper Pot
Ran the pass for 140 covers a night
Menu costing and ordering
Reduced waste by a fifth
2016–20\tLine cook\tCasa Brava
Grill and sauté stations

Education:
Diploma in Cookery, 2016`,
    jobs: [
      ["Sous chef", "The Copper Pot", "2020-03", "present", 3],
      ["Line cook", "Casa Brava", "2016", "2020", 1],
    ],
  },
  {
    layout: "a networking site's export",
    name: "Priya Raman",
    text: `Priya Raman
Product leader
priya@example.com

Experience

Halcyon Maps
6 years 2 months
Director, Product Management
January 2021 - Present (3 years 4 months)
Austin, Texas, United States
Grew paid seats from 2,000 to 9,500. Hired six product managers.

Product Manager
March 2018 - December 2020 (2 years 10 months)
Launched offline routing.

Tern & Co.
Business Analyst
Jun – Aug 2017
Mapped the returns process.`,
    jobs: [
      ["Director, Product Management", "Halcyon Maps", "2021-01", "present", 2],
      ["Product Manager", "Halcyon Maps", "2018-03", "2020-12", 1],
      ["Business Analyst", "Tern & Co.", "2017-06", "2017-08", 1],
    ],
  },
  {
    layout: "labelled fields",
    name: "Kwame Boateng",
    text: `Name: Kwame Boateng
Phone: +233 20 555 0100

PROFESSIONAL EXPERIENCE
Employer: Volta Cocoa
Position: Quality Grader
Dates: 15/02/2018 to 30/11/2022
Duties:
1. Graded 300 sacks a day
2. Kept the moisture log

Employer: Tema Port Authority
Position: Tally Clerk
Dates: 2015 - 2018
1. Counted cargo`,
    jobs: [
      ["Quality Grader", "Volta Cocoa", "2018-02", "2022-11", 2],
      ["Tally Clerk", "Tema Port Authority", "2015", "2018", 1],
    ],
  },
  {
    layout: "a bullet for each job",
    name: "Dale Cook",
    text: `Dale Cook - dale.cook@example.com - 555-0101

Jobs
- Forklift Operator, Ridgeway Foods, Inc. (2019-2023): Loaded 30 trailers a shift. No accidents.
- Warehouse Picker, Amberline (2017-2019)

Skills: reach truck, RF scanner`,
    jobs: [
      ["Forklift Operator", "Ridgeway Foods, Inc.", "2019", "2023", 2],
      ["Warehouse Picker", "Amberline", "2017", "2019", 0],
    ],
  },
  {
    layout: "no headings",
    name: "Mei Tanaka",
    text: `Mei Tanaka
mei@example.com

Dental Hygienist
Brightwater Dental, Tacoma, WA
May 2020 - Current
- Saw ten patients a day

Receptionist
Elm Street Clinic
2017 - 2020
- Booked appointments

Associate of Science, Pierce Bay College, 2019`,
    jobs: [
      ["Dental Hygienist", "Brightwater Dental", "2020-05", "present", 1],
      ["Receptionist", "Elm Street Clinic", "2017", "2020", 1],
    ],
  },
  {
    layout: "Markdown with bold lines and links",
    name: "Noor Haddad",
    text: `# Noor Haddad, CPA
[noor@example.com](mailto:noor@example.com) | [LinkedIn](https://example.com/in/noor)

## Where I've made a difference

**Senior Auditor** — [Pell, Marsh & Young](https://example.com)
*Oct 2019 – Present* · Remote

- Led **14** audits

**Staff Accountant** — Orchard Dairy
*2016 – 2019*

- Closed the books in four days`,
    jobs: [
      ["Senior Auditor", "Pell, Marsh & Young", "2019-10", "present", 1],
      ["Staff Accountant", "Orchard Dairy", "2016", "2019", 1],
    ],
  },
  {
    layout: "hard wraps with no indent",
    name: "Tobias van der Berg",
    text: `Tobias van der Berg | tobias@example.com

T E A C H I N G E X P E R I E N C E

Science Teacher at Northgate High School in Dayton, OH
08/19 - 06/24
- Taught chemistry and physics to five classes of about thirty
students each
- Raised the pass rate on the state exam to 91%, the best in
Montgomery County
- Coached robotics
Substitute Teacher | Miami Valley Schools | Fall 2018 - Spring 2019
- Covered all grades`,
    jobs: [
      ["Science Teacher", "Northgate High School", "2019-08", "2024-06", 3],
      ["Substitute Teacher", "Miami Valley Schools", "2018", "2019", 1],
    ],
  },
  {
    layout: "no dates",
    name: "Alma Reyes",
    text: `Alma Reyes
(520) 555-0188

Experience
Housekeeper, Desert Rose Hotel
- Cleaned 16 rooms a shift
Nanny - The Whitcomb Family
- Cared for twins`,
    jobs: [
      ["Housekeeper", "Desert Rose Hotel", null, null, 1],
      ["Nanny", "The Whitcomb Family", null, null, 1],
    ],
  },
  {
    layout: "a title that no list knows, in the order of the others",
    name: "Ivo Petrov",
    text: `Ivo Petrov
ivo@example.com

EXPERIENCE
Lumen Pictures
Gaffer
since 2021
• Lit three features

Stagecraft North
Lighting Technician
2017 – 2021
• Rigged touring shows

Freelance Electrician
2015 – 2017
• Rewired flats

SELECTED CREDITS

The Long Tide`,
    jobs: [
      ["Gaffer", "Lumen Pictures", "2021", "present", 1],
      ["Lighting Technician", "Stagecraft North", "2017", "2021", 1],
      ["Freelance Electrician", null, "2015", "2017", 1],
    ],
  },
  {
    layout: "double spacing, an employer's description and two experience sections",
    name: "Grace Whitfield",
    text: `Grace Whitfield, RN, BSN

grace@example.com

Clinical Experience

Mercy Point Hospital — Tulsa, OK

A 400-bed trauma centre.

Registered Nurse, ICU (Full-time) — March 2020 to Present

• Cared for ventilated patients

Other Experience

United Parcel Depot, Package Handler, Summer 2018

• Sorted parcels`,
    jobs: [
      ["Registered Nurse", "Mercy Point Hospital", "2020-03", "present", 1],
      ["Package Handler", "United Parcel Depot", "2018", "2018", 1],
    ],
  },
  {
    layout: "a student with no jobs",
    name: "Theo Lindqvist",
    text: `Theo Lindqvist
theo@example.com

Education
Fairmont High School, 2021 - 2025

Projects
Weather station
- Built a rain gauge that posts its readings

Skills
Python, soldering`,
    jobs: [],
  },
  {
    layout: "jobs told as a story",
    name: "Walt Jessup",
    text: `Walt Jessup
walt@example.com

Work experience

Since 2019 I have worked as a truck driver at Redline Haulage. I have driven 400,000 miles without an accident.

I was a Dispatcher for Prairie Couriers from 2015 to 2019. I planned routes for 12 vans.`,
    jobs: [
      ["truck driver", "Redline Haulage", "2019", "present", 1],
      ["Dispatcher", "Prairie Couriers", "2015", "2019", 1],
    ],
  },
  {
    layout: "a Markdown table, and a town that no list knows",
    name: "Sana Qureshi",
    text: `Sana Qureshi
------------
sana@example.com

Career history
--------------
| Dates | Role | Employer |
| --- | --- | --- |
| 2021 - 2024 | Paralegal | Hartley Law |

Legal Secretary, Dunn Solicitors, Harrogate, 2018 - 2021
Typed 70 words a minute
Employee of the Year 2019`,
    jobs: [
      ["Paralegal", "Hartley Law", "2021", "2024", 0],
      ["Legal Secretary", "Dunn Solicitors", "2018", "2021", 2],
    ],
  },
];
