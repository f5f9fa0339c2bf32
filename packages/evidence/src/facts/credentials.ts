// What has a fixed form about a credential: the level of a degree, and whether it is held.

/** Lowest first. Abbreviations are matched by case, so that "ms" and "as" are not degrees. */
const LEVELS: readonly (readonly RegExp[])[] = [
  [/\b(?:high|secondary)[- ]school\W{1,4}(?:diploma|graduate)\b/i, /\bGED\b/],
  [
    /\bassociate(?:['’]?s)? (?:degree|of|in)\b|\bassociate['’]s|\bfoundation degree|\b(?:two|2)-year (?:college )?degree/i,
    /\b(?:A\.A\.|A\.S\.|AAS\b|ADN\b|HND\b)/,
  ],
  [
    /\bbachelor(?:['’]?s)?|\bundergraduate degree|\b(?:four|4)-year (?:college|degree|university)/i,
    /\bB\.?(?:A|S|Sc|SC|Eng|Ed|FA|BA|SN|SW|Com|Tech|Des|Mus|Arch|Pharm)\b|\bLLB\b/,
  ],
  [
    /\bmaster(?:['’]s|s\b| of (?:science|arts|business|education|engineering|public|social|fine|library))|\b(?:post-?graduate|graduate|advanced) degree/i,
    /\bM\.?(?:Sc|SC|Eng|Ed|FA|BA|SN|SW|PH|PA|Phil|Res|LIS|Com|Tech|Arch|Pharm)\b|(?<!, )\bM\.?[AS]\b(?! (?:Office|Excel|Word|Project|SQL|Teams|Access|Outlook))|\bLLM in\b/,
  ],
  [/\bdoctora(?:te|l degree)\b|\bdoctor of\b|\bph\.? ?d\b/i, /\b(?:DPhil|EdD|DNP|PharmD|PsyD|DPT|DVM)\b/],
];

export const BACHELOR = 2;

/** The degrees that a text names, lowest first, each with its place. */
export const degreesIn = (text: string) =>
  LEVELS.flatMap((patterns, level) =>
    patterns.flatMap((pattern) => {
      const found = pattern.exec(text);
      return found ? { level, start: found.index, end: found.index + found[0].length } : [];
    }),
  );

/** A word which says that something was certified, whatever that was. */
export const CERTIFYING =
  /\b(?:cert(?:ifi(?:ed|cates?|cations?))?|licen[cs](?:ed|es?|ure)|chartered|accredit(?:ed|ation)|diplomas?|degrees?|credentials?|endorsements?|clearance|qualifi(?:ed|cations?)|regist(?:ered|ration)|cards?|tickets?|permit|designation)\b/i;

const PENDING =
  /\b(?:in progress|pending|studying|working towards?|preparing for|pursuing|enrolled|ongoing|under ?way|expected|anticipated|(?:exam|test|course|assessment|sitting|renewal) (?:is )?(?:booked|scheduled|due|planned)|(?:not|yet to|still to) (?:yet |be )?(?:sat|sit|taken?|held|passed|complete|completed|finish|finished|written|attempted|submitted|awarded|certified|licen[cs]ed|started)|not yet|\d+ (?:units|modules|credits|standards) (?:completed|done|finished)|started \w* ?\d{4}|incomplete|unfinished|did not (?:finish|complete|graduate)|no degree|awaiting|applied for|candidate|(?:\d+|one|two|three|four|five) (?:out )?of (?:the )?(?:\d+|three|four|five|six) (?:\w+ )?(?:exams?|parts?|papers?|modules?|units?|courses?|credits|sections?))\b/i;
const LAPSED = /\b(?:expired|lapsed|ran out|out of date|not renewed|inactive|no longer|not current)\b/i;

export type Standing = "held" | "pending" | "lapsed";

export const standingOf = (text: string): Standing =>
  LAPSED.test(text) ? "lapsed" : PENDING.test(text) ? "pending" : "held";
