import { wordSet } from "@sincerely/english";
import { anyOf, oneOf } from "./patterns";

const words = (list: string) => list.trim().split(/\s+/).join("|");

/** The nouns that job titles are built on. A title without one is still found, from its place on the page. */
export const JOB_NOUN = anyOf(
  `(?:${words(`accountant actuary administrator advis[eo]r advocate agent aide ambassador analyst apprentice architect assessor
  assistant associate attendant attorney auditor baker banker barber barista bartender bookkeeper brewer bricklayer broker builder
  butcher buyer captain carer caregiver caretaker carpenter cashier chef chief cleaner clerk coach concierge conductor
  consultant controller cook co-?ordinator counsel counsell?or courier curator custodian deckhand designer developer director
  dispatcher doctor driver editor educator electrician engineer estimator examiner executive facilitator fellow firefighter
  fitter foreman gardener groomer guard guide hand handler head helper host housekeeper inspector installer instructor intern
  internship interpreter investigator janitor joiner keeper labou?rer lawyer lead leader lecturer librarian lifeguard manager
  mechanic member merchandiser midwife nanny navigator nurse officer operative operator organi[sz]er owner packer painter
  paralegal paramedic partner picker pilot planner plumber porter practitioner president principal processor producer professor
  programmer ranger recruiter rep reporter representative researcher roofer scheduler secretary sergeant server solicitor
  superintendent supervisor surgeon surveyor teacher tech teller tester trainee trainer translator tutor underwriter
  veterinarian waiter waitress warden welder worker writer assembler dishwasher dietitian fundraiser copywriter sister
  adjuster appraiser animator arborist canvasser collector companion coder detailer drafter driller fabricator
  finisher glazier grower hauler landscaper loader maker marketer mason millwright mover originator pipefitter plasterer
  rigger runner scaffolder scribe seamstress sorter steward stocker tailor tiler treasurer usher valet
  rn lpn cna vp ceo cfo cto coo sre`)})s?`,
  "(?!\\p{L}{2,6}list\\b(?<!ialist|nalist|stylist)|\\p{L}+q[uv]ist|assist|baptist|methodist|adventist)\\p{L}{3,20}(?:ist|ician|ographer|smith|person|keeper|maker)",
  "\\p{L}{0,25}(?:leiter|mitarbeiter|entwickler|kraft|berater|techniker|kauf(?:mann|frau)|ingenieur|bearbeiter|medewerker|monteur|kundige|adviseur|chauffeur|ontwikkelaar)(?:in)?",
  words(
    "responsable chargée? ingénieure? technicien(?:ne)? développeur comptable infirmi(?:er|ère) vendeu(?:r|se) técnic[oa] ingenier[oa] desarrollador enfermer[oa] auxiliar gerente jef[ea] administrativ[oa]",
  ),
);

export const GENDER_MARK =
  /(?<=\w{4})(?=\/a\b)|\(?\b(?:[mwfhvdx] ?\/ ?[mwfhvdx](?: ?\/ ?[mwfdx])?|all genders|gn)\b\)?/i;

export const ORGANISATION_WORD = anyOf(
  words(`inc llc llp ltd limited plc gmbh ag kg bv b\\.v nv sas sarl s\\.a s\\.l pty corp corporation co company group holdings
  partners associates sons trust foundation council university college school schools academy institute hospital hospitals
  clinic health healthcare bank union labs systems solutions technologies industries services studio studios society
  association service agency commission authority district county museum library hotel restaurant cafe café bakery farm farms centre center logistics
  pharmacy insurance mutual`),
);

export const AGENCY_WORD = anyOf(
  "recruit(?:ing|ment|ers)|staffing|personnel|talent|resourcing|executive search|headhunters?|personalberatung|intérim|uitzendbureau",
);

/** Parts of an employer, which boards print where its name could stand. */
export const DEPARTMENT = oneOf(
  `(?:(?:${words(`engineering sales marketing finance operations product design legal hr it people support customer success service
  services data research technology administration accounting nursing education healthcare hospitality retail manufacturing
  human resources information science security software development general corporate clinical and &`)}),? ?){1,4}`,
  ".* (?:team|division|unit|department)",
);

export const WORK_TERMS = anyOf(
  "(?:full|part)[- ]?time|permanent|temporary|contract|fixed[- ]term|seasonal|casual|per diem|remote|hybrid|on-?site|(?:entry|mid|senior)[- ]level",
  "vollzeit|teilzeit|festanstellung|unbefristet|cdi|cdd|temps plein|jornada completa|indefinido|fulltime|\\d+ (?:hours|uur)",
);
export const PAY = /[$£€] ?\d|\d ?[€k]\b/;

const REGIONS =
  "AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NS ON QC SK NSW VIC QLD ACT UK US USA";
const PLACES = `united.states united.kingdom england scotland wales ireland canada australia new.zealand germany deutschland france
  spain españa netherlands nederland india europe california texas florida new.york london manchester birmingham leeds bristol
  glasgow edinburgh dublin berlin münchen munich hamburg köln paris lyon madrid barcelona amsterdam rotterdam utrecht toronto
  vancouver sydney melbourne chicago boston seattle san.francisco los.angeles singapore \\p{L}+shire`;
const NAMED_PLACE = new RegExp(`(?:^|, )(?:greater |central )?(?:${words(PLACES)})(?: area)?(?:$|,| \\()`, "iu");
const CODED_PLACE = new RegExp(
  `(?:^|, )(?:${words(REGIONS)})(?:$|[ ,])(?!\\p{Lu}\\p{Ll})| (?:NSW|VIC|QLD)\\b|\\b\\d{5}\\b|\\b[A-Z]{1,2}\\d{1,2} \\d[A-Z]{2}\\b|\\(\\d\\d\\)`,
  "u",
);

export const isPlace = (text: string): boolean => NAMED_PLACE.test(text) || CODED_PLACE.test(text);

/** Kept in capitals when a title in capitals is put in normal case. So is any word without a vowel. */
export const ACRONYMS = new Set(
  words(
    "IT UX UI QA AI BI ICU NICU PICU ER OR ED CNA LPN CMA EMT HVAC CEO CFO COO CTO CIO API AWS IOS SEO SEN SENCO EHS HSE ESL EFL STEM GIS CAD ERP SAP SRE MRI PA EA AP AR US USA UK EU EMEA APAC OTR II III IV VI",
  ).split("|"),
);
export const MINOR_WORDS = wordSet("a an and at de des du en et for in la of on or the to und van voor y für");
