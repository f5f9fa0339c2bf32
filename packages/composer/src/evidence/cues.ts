import { termsOf } from "@sincerely/documents";

/** Words that name no skill, tool or credential, so that a letter may repeat them from the post with no fact behind them. */
export const PLAIN_TERMS: ReadonlySet<string> = new Set(
  termsOf(`absence accurate acutely against answer area behind best busy carry charge check clear colleague common complete
  correct create daily day deliver develop discrepancy ensure every explain fast find finding first follow get give good
  grow handle help high improve investigate issue job keep large level look maintain make meet member monthly need new newly
  order part people person prepare problem produce provide qualified quality question quick raise range record recurring regular
  run safe set shape share short small solve spot standard support take task team time tune unit unwell use volume weekly
  well work write evidence experience proven track strong
  automate assess evaluate plan lead build design manage oversee own improvement safety staff customer`),
);

/** Kinds of work that any trade knows. One links a line to a post that has no words in common with it. */
export const THEMES: readonly { activity: string; inPost: RegExp; inFact: RegExp }[] = [
  {
    activity: "training other people",
    inPost:
      /\b(?:train|mentor|coach|onboard|support|supervis)\w* (?:\w+ ){0,3}(?:apprentices|trainees|juniors?|students and newly)|\b(?:train|mentor|coach)(?:s|ing)? (?:\w+ ){0,3}(?:staff|colleagues|team|engineers|starters|hires|employees|designers|cooks)\b/i,
    inFact:
      /^(?:train|mentor|coach)(?:ed|s)? (?!in\b|as\b|on\b)(?!.*\bmodels?\b)|^supervised? .{0,20}(?:apprentice|student|trainee)/i,
  },
  {
    activity: "keeping costs under control",
    inPost: /\b(?:control|manag|reduc|cut|lower)\w* (?:\w+ ){0,2}(?:costs?|spend|budgets?)\b/i,
    inFact: /^(?:cut|reduced?|lower(?:ed)?|saved?|found|recovered) .{0,30}(?:\b(?:costs?|spend\w*|invoices)\b|[$£€])/i,
  },
  {
    activity: "speeding up routine work",
    inPost: /\b(?:automate|streamline|speed up)\b|\bimprov\w+ (?:\w+ )?(?:efficiency|processes|workflows)\b/i,
    inFact: /^(?:automated?|streamlined?)\b|\b(?:cut|reduc|shorten)\w* .{0,50}\b(?:hours|days|minutes)\b/i,
  },
  {
    activity: "leading other people",
    inPost: /\b(?:lead|manag|supervis)\w* (?:\w+ ){0,3}(?:team|crew|brigade|staff)\b|\btake charge\b/i,
    inFact: /^(?:le[a]?d|managed?|supervised?|r[au]n|coordinated?) .{0,60}\b(?:team|crew|brigade|staff) of\b/i,
  },
  {
    activity: "winning repeat business",
    inPost: /\b(?:retention|renewals|repeat business|keeping customers)\b/i,
    inFact: /\brepeat (?:orders|business|customers|bookings)\b|\b(?:customer|client) retention\b|\brenewal rate\b/i,
  },
];

export const SUPPORTING_ROLE =
  /^(?:help|assist|supported|contribut|took part|take part|participat|shadow|observ|attend)/i;
export const SCALE = /\d(?:[MB]\b| (?:million|billion))|\d{3},\d{3}/;
export const CHANGE = /\d ?%|\bfrom \S+(?: \S+)? to [$£€]?\d|[$£€]\d|\bout of \d/;

/** What a letter is better without, even where the resume has it. */
export const PUFFERY =
  /\b(?:results?[- ](?:driven|oriented)|detail[- ]oriented|self[- ](?:starter|motivated)|team player|go-getter|dynamic|passionate|proven|hard[- ]?working|highly|motivated|synerg\w+|seasoned|testament|thrilled|cutting[- ]edge|innovative|seeking|lorem)\b/i;

export const NOT_HELD =
  /\b(?:never|haven['’]t|have not|don['’]t|do not|no experience|to learn|expired|lapsed|in progress|pending|studying|working towards?|planned|booked|expected|anticipated|incomplete|did not|candidate)\b/i;

export const PRIVATE_SECTION = /interest|hobb|referen|personal (?:details|info)|contact|language|declaration|salary/i;
export const PRIVATE_LINE =
  /\b(?:reason for leaving|laid off|made redundant|was fired|left (?:to|due|because|after)|salary|references? available|career break|maternity leave|sick leave)\b|@/i;

export const CREDENTIAL =
  /\b(?:registration|licen[cs]e|certificate|certification|card|diploma|permit|clearance|ticket|status|CDL)\b/i;
export const CREDENTIAL_SECTION = /certif|licen|qualif|credential|training/i;
export const DEGREE =
  /^(?:(?:Bachelor|Master|Associate|Doctor)(?:['’]?s)?\b|[BM]\.?(?:A|S|Sc|Eng|Ed|FA|BA|SN|Com|Des|Tech)\b|A\.[AS]\.|AAS\b|Ph\.?D|LL\.?[BM]|PGCE|HN[CD]|(?:Level \d )?(?:Diploma|NVQ)|High School Diploma)/;
export const SCHOOL = /\b(?:University|College|Institute|School|Academy|Polytechnic|State)\b/;

/** Words of a job title that say nothing of its trade. */
export const RANK_TERMS: ReadonlySet<string> = new Set(
  termsOf(`assistant associate chief coordinator director engineer executive general head helper ii iii intern junior lead
  manager officer operator principal representative senior service specialist staff supervisor team technician worker`),
);
