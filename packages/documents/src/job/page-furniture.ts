import { anyOf, oneOf } from "./patterns";

/** Sites that carry other employers' posts. Their names turn up in menus and footers. */
export const JOB_BOARD = oneOf(
  "(?:linkedin|indeed|glassdoor|ziprecruiter|monster|reed|totaljobs|seek|stepstone|xing|infojobs|craigslist|greenhouse|lever|workday|workable|ashby|smartrecruiters|bamboohr|icims|wellfound|dice|adzuna|simplyhired|careerbuilder|snagajob|jooble|jora|naukri|gumtree|handshake|usajobs|neogov|cv-library|welcome to the jungle)(?:\\.\\S+| corporation|,? inc\\.?)?",
  ".*(?:jobs|job board|careers)(?:\\.\\S+)?",
);

const CONTROL = oneOf(
  "home|menu|search|jobs?|careers?|companies|salaries|people|learning|messages|messaging|notifications|me|help|blog|news|faqs?|close|next|previous|back|new|promoted|featured|viewed|saved?|share|print|follow|like|reply|message|more|english|premium|services|products|pricing|login|register|overview of .*|about|contact|terms|privacy|accessibility|sitemap|cookies?|favorite|hide|flag",
  "(?:skip|jump|back|return|go back) to .*|(?:sign|log) ?(?:in|up|out|on)(?: .{1,30})?|join now|(?:easy|quick|easily|(?:1|one)-click) apply|apply(?: now| here| online| today| (?:for|to|on|with) [^.@]{1,25})?|i'm interested",
  "(?:save|share|print|report|e-?mail|view|see|show|browse|find|search|post|upload|create|get|set|manage|accept|reject|decline|read|learn)(?: (?:this|all|a|an|more|less|your|my|full|similar|open|the))*(?: (?:jobs?|advert|ad|listing|posting|page|cv|resume|alerts?|options|cookies|preferences|settings|salaries|openings|positions|roles|vacancies|results))*",
  "my (?:jobs|network|account|profile|cv|applications)|for (?:employers|business|recruiters)|employers|company reviews|career advice|salary guide|(?:privacy|cookies?) (?:policy|notice|settings)|terms (?:of|and|&) \\w+|powered by .*|search results|(?:open|current|all) (?:roles|positions|openings|vacancies|jobs)|job (?:advert|alerts?|search)|page \\d+(?: of \\d+)?|.{1,60} logo",
  "(?:(?:re)?posted|updated|active|listed|published)?:? ?(?:(?:about |over )?(?:\\d+\\+?|an?) ?(?:m|h|d|w|mo|minutes?|hours?|days?|weeks?|months?) ago|today|yesterday|just now)|just posted|(?:over |be among the first )?\\d+ (?:applicants?|views|people clicked apply)|be an early applicant|(?:actively|urgently) (?:hiring|recruiting)|\\d[.,]\\d(?: out of 5 stars| ?[★☆]{1,5})?|[\\d,]+ (?:reviews|followers|jobs|results)",
  "jetzt bewerben|anmelden|merken|teilen|drucken|impressum|datenschutz|startseite|postuler|se connecter|partager|accueil|sauvegarder|inscribirme.*|iniciar sesión|inicio|guardar|compartir|(?:direct )?solliciteren|solliciteer(?: nu| direct)?|inloggen|delen|vor \\d+ \\p{L}+|il y a \\d+ \\p{L}+|hace \\d+ \\p{L}+|\\d+ \\p{L}+ geleden",
);
const FORM_FIELD = oneOf(
  "[\\p{L}/ ]{3,30} ?\\*|indicates a required field|autofill .*|submit(?: your)? application|attach|enter manually",
);
const NOTICE = anyOf(
  "(?:uses?|using|accept|allow|verwende[nt]|utilis(?:e|ons)|utiliza(?:mos)?|usamos|gebruik(?:t|en)) (?:\\p{L}+ ){0,2}cookies(?! (?:dough|and cakes))",
  "all rights reserved|enable javascript|unsubscribe|get notified (?:about|when)|see who .{1,60} has hired|referrals increase",
);
const BREADCRUMB = /^(?:home|careers?|jobs|vacancies|startseite|accueil|inicio) ?[>›»/] /i;
export const SEPARATOR = / [·•|] | [-–—] /;
// Menus and buttons are a few words each, even when several share a line.
const MAX_MENU_LENGTH = 160;

export const isFormField = (text: string): boolean => FORM_FIELD.test(text);

/** A menu, button, counter or notice of the page around the post. */
export function isFurniture(text: string): boolean {
  if (NOTICE.test(text) || BREADCRUMB.test(text) || /^(?:©|copyright\b)/i.test(text)) return true;
  if (text.length > MAX_MENU_LENGTH) return false;
  const parts = text.split(/ [·•|/] /);
  const controls = (items: string[]) => items.filter((item) => CONTROL.test(item)).length;
  if (controls(parts) > parts.length / 2 && (parts.length > 3 || CONTROL.test(parts[0] ?? ""))) return true;
  // Copying a menu often leaves only spaces between its items, each of which starts with a capital.
  const items = text.split(/ (?=\p{Lu}\p{Ll})/u);
  return items.length > 1 && controls(items) > Math.max(1, items.length / 2);
}

/** The line without counters such as "Posted 3 days ago". */
export const withoutCounters = (text: string): string =>
  text
    .split(" · ")
    .filter((part) => part.length > MAX_MENU_LENGTH || !CONTROL.test(part))
    .join(" · ") || text;
