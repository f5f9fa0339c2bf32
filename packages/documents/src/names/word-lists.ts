import { wordSet } from "@sincerely/english";

/** Nouns that name a job. Those with a telling ending (`TITLE_ENDING`) need no entry. */
export const TITLE_WORDS = wordSet(`
  accountant actor actuary adjuster admin administrator adviser advisor advocate agent aide ambassador analyst
  announcer apprentice architect artist assembler assessor assistant associate attendant attorney auditor author
  babysitter baker banker barber barista barrister bartender bookkeeper bricklayer broker builder busser butcher buyer
  cadet captain caregiver carer caretaker carpenter carrier cashier ceo cfo chair chaplain chef chief cio cleaner clerk
  cmo cna coach cofounder collector colleague commander concierge conductor consultant contractor contributor
  controller coo cook coordinator copywriter corporal correspondent counsel counsellor counselor courier cpa creator cto
  curator custodian dba dean dentist deputy designer detective dev developer director dishwasher dispatcher doctor
  drafter driver editor educator emt engineer estimator examiner executive expert facilitator farmer farmhand fellow
  finisher firefighter fitter foreman founder freelancer gardener generalist groomer groundskeeper guard guide hairdresser hand
  handler handyman head helper host hostess housekeeper illustrator inspector installer instructor intern interpreter
  investigator janitor joiner journeyman judge keeper laborer labourer landscaper lawyer lead leader lecturer liaison
  librarian lieutenant lifeguard lineman loader locksmith lpn maker manager marketer mason master mate mechanic medic member mentor
  merchandiser midwife millwright nanny navigator nurse officer operative operator organiser organizer owner packer
  painter paralegal paramedic paraprofessional partner pastor photographer picker pilot pipefitter planner plasterer
  plumber porter postdoc practitioner preparer president principal processor producer professor programmer proprietor
  ranger recruiter registrar rep reporter representative researcher resident rigger rn roofer runner salesman scholar
  scribe secretary sergeant server sister solicitor sommelier sre steward stocker student superintendent supervisor
  surgeon surveyor svp swe tailor teacher teller tester trader trainee trainer translator treasurer trustee tutor
  underwriter usher veterinarian volunteer vp waiter waitress warden welder worker writer
`);
export const TITLE_ENDING = /^\p{L}{3,}(?:(?<!q[uv]|chr)ist|ician|itian|ographer|woman|person|keeper|worker)$/u;

export const RANK_WORDS = wordSet("senior sr junior jr freelance acting interim trainee graduate");

/** What follows the comma in "Director, Marketing". */
export const DEPARTMENT_WORDS = wordSet(`
  accounting accounts acquisition affairs analytics and backend brand business communications compliance content
  corporate customer data design development digital engineering enterprise experience er finance frontend icu global growth
  hr human i ii iii infrastructure it learning legal logistics machine management marketing mobile operations payments
  people planning platform procurement product quality relations research resources risk sales security strategy success
  supply chain support talent
`);

export const LEGAL_FORMS = wordSet("inc llc llp lp ltd limited plc corp gmbh ag sa bv nv pty pvt pc pllc srl ab oy");

/** Nouns that name an organisation. */
export const EMPLOYER_WORDS = wordSet(`
  academy agency airlines airways army associates association authority bakery bank bar bistro board bros brothers
  bureau cafe café capital center centre charity church clinic club co college commission company construction
  consulting contractors corporation council county department diner district employed enterprises farm farms firm
  foundation freight grill group healthcare holdings home hospice hospital hotel industries infirmary inn institute
  insurance international lab laboratories laboratory labs library logistics market media ministry motors museum navy
  nhs partners pharmacy resort restaurant salon school schools services shop society solutions store stores studio
  studios supermarket systems technologies trust university ventures
`);

/** Short forms that stay in capitals when a shouted name is put in normal case. Those with no vowel need no entry. */
export const ACRONYMS = wordSet(`
  ai ap apac api ar aws bi cad ceo cfo cio cma cmo cna coo cpa cto ea ed efl ehs emea emt er erp esl eu gis hse hvac ibm
  icu ii iii ios it iv mri nasa nicu otr pa picu qa sap sen senco seo sre stem ucla ui uk ups us usa ux vi ymca
`);

/** Words that a title or an employer leaves in lower case. */
export const SMALL_WORDS = wordSet(
  "a an and at bei bij chez de del der des du en et for für in la le of on or the to und van von voor with y",
);

/** Parts of a family name that stay in lower case. */
export const NAME_PARTICLES = wordSet(
  "al bin bint da das de del della den der di dos du la las le los ten ter van von y zu",
);
