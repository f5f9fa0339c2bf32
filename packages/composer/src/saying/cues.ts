import { termsOf } from "@sincerely/english";

export const SUPPORTING_ROLE =
  /^(?:help|assist|supported|contribut|took part|take part|participat|shadow|observ|attend)/i;
/** A word so early in a line can only point at something in an earlier one. */
export const LEANING = /^(?:\S+ ){0,2}(?:his|her|their|them|they|it|its|this|these|that)\b/i;
export const CHANGE = /\d ?%|\bfrom \S+(?: \S+)? to [$£€]?\d|[$£€]\d|\bout of \d/;

/** What a letter is better without, even where the resume has it. */
export const PUFFERY =
  /\b(?:results?[- ](?:driven|oriented)|detail[- ]oriented|self[- ](?:starter|motivated)|team player|go-getter|dynamic|passionate|proven|hard[- ]?working|highly|motivated|synerg\w+|seasoned|testament|thrilled|cutting[- ]edge|innovative|seeking|lorem)\b/i;

export const NOT_HELD =
  /\b(?:never|haven['’]t|have not|don['’]t|do not|no experience|to learn|expired|lapsed|in progress|pending|studying|working towards?|planned|booked|enrolled|ongoing|due|expected|anticipated|incomplete|did not|candidate)\b/i;

export const PRIVATE_SECTION =
  /interest|hobb|refere|position details|personal (?:details|info)|contact|language|declaration|salary/i;
export const PRIVATE_LINE =
  /\b(?:reason for leaving|laid off|(?:made|took) redundan\w+|was fired|left (?:to|due|because|after)|salary|references? (?:available|from)|career break|maternity leave|sick leave)\b|@/i;

export const CREDENTIAL =
  /\b(?:registration|licen[cs]e|certificate|certification|card|diploma|permit|clearance|ticket|status|CDL)\b/i;
export const CREDENTIAL_SECTION = /certif|licen|qualif|credential|training|ticket|registration|accredit/i;
export const DEGREE =
  /^(?:(?:Bachelor|Master|Associate|Doctor)(?:['’]?s)?\b|[BM]\.?(?:A|S|Sc|Eng|Ed|FA|BA|SN|Com|Des|Tech)\b|A\.[AS]\.|AAS\b|Ph\.?D|LL\.?[BM]|PGCE|HN[CD]|(?:Level \d )?(?:Diploma|NVQ)|High School Diploma)/;
export const SCHOOL = /\b(?:University|College|Institute|School|Academy|Polytechnic|State)\b/;

/** Words of a job title that say nothing of its trade. */
export const RANK_TERMS: ReadonlySet<string> = new Set(
  termsOf(`assistant associate chief coordinator director engineer executive general head helper ii iii intern junior lead
  manager officer operator principal representative senior service specialist staff supervisor team technician worker`),
);

export const ASKS_WHY = /\bwhy\b|\b(?:interests?|interested|attracts?|motivat\w+|appeals?|excites?|draws?)\b/i;
