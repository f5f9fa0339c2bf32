import type { Job } from "@sincerely/core";
import { countWords, splitSentences } from "@sincerely/prose";
import { joinAlternatives, tidyItem } from "./alternatives";
import { readField } from "./fields";
import { type Topic, topicOf } from "./headings";
import type { Line } from "./lines";
import { isCapitalised } from "./names";
import { anyOf } from "./patterns";

type Content = Pick<Job, "requirements" | "duties" | "about">;

const ASKS = anyOf(
  "(?<!(?:may|not) )must(?! be (?:received|submitted|sent))|you(?:'ll| will|'d| would| should)? (?:also |ideally )?(?:need|have|bring|hold)(?! (?:the (?:chance|opportunity)|access))|you should be|(?:ideal|successful|right) (?:candidate|applicant|person) (?:will|should|has|is)",
  "(?<!(?:not|no experience|as) (?:is )?)(?:required|essential|preferred|desirable|necessary)(?! (?:to|for|by)\\b)|an? (?:big |real |definite )?(?:plus|must|bonus|advantage|asset)|(?:looking for|need|want|like) (?:someone|somebody)|(?:role|position|job|we) requires?",
  "(?:years?|yrs?|months)'? (?:of )?(?:[\\w-]+ ){0,3}experience|(?<=^)(?:experience|knowledge|familiarity|proficiency|ability|proven|degree|bachelor's|valid|fluent)|experience (?:needed|helpful)",
  "(?:sie haben|du hast|sie verfügen|vous avez|vous justifiez|je hebt|je beschikt|se requiere|imprescindible)",
);
const ASSIGNS = anyOf(
  "you(?:'ll| will|'d| would)(?! (?:get|receive|enjoy|need|have|love|be (?:paid|offered)))|responsible for|(?:duties|responsibilities) (?:will )?include|(?:role|job|work) (?:involves|includes|is to)",
);
const TERMS = anyOf(
  "equal (?:\\w+ )?opportunit(?:y|ies)(?:/\\w+ \\w+)? (?:employer|workplace)|to apply|apply (?:by|now|online|at|via|through|today)|(?:send|e-?mail|submit|address|forward) (?:us |me )?(?:your|a|an) (?:\\w+ )?(?:cv|r[eé]sum[eé]|letter|application)|closing date|we offer|in return|(?:salary|pay|base) (?:range|is)|reasonable accommodations?|if (?:you're |you are )?interested|applications (?:close|should|must|to)|address your|for the attention of|quot(?:e|ing) (?:the |job )?ref(?:erence)?|drop (?:us )?a (?:note|line)|(?:send|e-?mail) (?:cvs?|r[eé]sum[eé]s?)|per (?:hour|annum)",
  "(?<=^)(?:job types?|pay|salary|benefits|work location|schedule)(?=:)|ihre bewerbung|deine bewerbung|votre candidature|envía tu|je sollicitatie",
);
/** How an application is filed, counted or examined, which public employers print among their requirements. */
const PROCEDURE = anyOf(
  "(?:cannot|can not|will not|may not) be (?:appointed|considered|processed|accepted)|(?:must|should) be (?:attached|submitted|uploaded|received)|may (?:file|be substituted|substitute)|can be substituted",
  "(?:take|file for|compete in) (?:this|the) exam(?:ination)?|meets? (?:the|this) requirement|(?<=^)(?:see|refer to) (?:the )?(?:\\w+ )?notes?|(?:applicants|candidates) (?:who lack|lacking|must (?:list|attach|submit|upload))",
);
const ABOUT_THE_READER = anyOf("you(?:'ll| will)? (?:need|have|bring|be)|looking for|ideal candidate");
// Between two lists with no space, these words tell a heading from the wrapped end of an item.
const HEADING_OPENING = /^(?:Our|What|Why|Who|How|Your?|We)\b/;
const EMPLOYER_VOICE = anyOf("we|our|wir|nous|notre|somos|wij");
// A shorter line is a label or a place, and says nothing about the employer.
const MIN_SENTENCE_WORDS = 5;
const MAX_HEADING_WORDS = 7;
// A longer item is a paragraph, and is read sentence by sentence.
const MAX_ITEM_LENGTH = 200;

/** Sorts the post's lines by the heading they stand under, or by their wording where there is none. */
export function readSections(lines: readonly Line[], company: string | null): Content {
  const content: Content = { requirements: [], duties: [], about: [] };
  const guessed: Content = { requirements: [], duties: [], about: [] };
  let topic: Topic = "overview";
  let inList = false;
  for (const [index, line] of lines.entries()) {
    const heading = readHeading(
      { ...line, gap: line.gap || (inList && HEADING_OPENING.test(line.text)) },
      lines[index + 1],
      topic,
    );
    const text = heading ? heading.rest : line.text;
    // A label inside a line, such as "Location: Leeds", names the topic of that line alone.
    const current: Topic = heading?.topic ?? topic;
    if (heading && !text) [topic, inList] = [current, false];
    if (!text || (readField(text) && !line.bullet) || current === "other-jobs") continue;
    if (current === "requirements" || current === "duties") {
      const leavesList = !line.bullet && !heading && (TERMS.test(text) || (inList && line.gap));
      if (!leavesList) {
        content[current].push(...itemsOf(text, line.bullet));
        inList ||= line.bullet;
        continue;
      }
      topic = "overview";
    }
    if (current === "terms") continue;
    for (const sentence of line.bullet ? [text] : sentencesOf(text)) {
      const kind = guessKind(sentence, line.bullet, current, company);
      if (kind)
        (current === "about" && kind === "about" ? content : guessed)[kind].push(
          kind === "about" ? sentence : tidyItem(sentence),
        );
    }
  }
  content.requirements = joinAlternatives(content.requirements.filter((item) => !PROCEDURE.test(item)));
  content.duties = content.duties.map(tidyItem);
  const orGuessed = (kind: keyof Content) => [...new Set(content[kind].length ? content[kind] : guessed[kind])];
  return { requirements: orGuessed("requirements"), duties: orGuessed("duties"), about: orGuessed("about") };
}

function readHeading(line: Line, next: Line | undefined, current: Topic): { topic: Topic; rest: string } | null {
  const { text } = line;
  const known = line.bullet && !text.endsWith(":") ? null : topicOf(text);
  if (known) return { topic: known, rest: "" };
  const colon = text.indexOf(": ");
  const inline = colon > 0 && !line.bullet ? topicOf(text.slice(0, colon)) : null;
  if (inline) return { topic: inline, rest: text.slice(colon + 2) };
  if (line.bullet || /^(?:or|and)$/i.test(text)) return null;

  const introduces = /(?::|\.\.\.|…)$/.test(text);
  const isShort = countWords(text) <= MAX_HEADING_WORDS && !/[.,;]$/.test(text);
  const standsOut =
    line.emphasised || (line.gap && next?.bullet) || (!/\p{Ll}/u.test(text) && line.gap && countWords(text) > 1);
  if (!(introduces && next && text.length <= MAX_ITEM_LENGTH) && !(isShort && standsOut)) return null;
  // The small print is full of "must" and "skills", and has lists of its own.
  if (current === "terms" && !(next?.bullet && (isShort || ABOUT_THE_READER.test(text)))) return null;
  const ending = sentencesOf(text).at(-1) ?? text;
  if (/\b(?:benefits|perks|offer|promise|in return|you(?:'ll| will)? get|apply|salary|pay)\b/i.test(ending))
    return { topic: "terms", rest: "" };
  if (
    ASKS.test(ending) ||
    /\b(?:skills|qualifications|requirements|looking for|fit|succe(?:ed|ssful)|who you|about you|bring|needs?)\b/i.test(
      ending,
    )
  )
    return { topic: "requirements", rest: "" };
  if (ASSIGNS.test(ending) || /\b(?:duties|responsibilities|tasks|doing|day)\b/i.test(ending))
    return { topic: "duties", rest: "" };
  // An unknown heading inside a list of duties or requirements is most often a subheading.
  const isSubheading =
    (current === "duties" || current === "requirements") &&
    (introduces || (next?.bullet && isCapitalised(text) && !line.emphasised));
  return isShort ? { topic: isSubheading ? current : "overview", rest: "" } : null;
}

function guessKind(sentence: string, bullet: boolean, topic: Topic, company: string | null): keyof Content | null {
  if (TERMS.test(sentence)) return null;
  if (
    topic !== "about" &&
    ASKS.test(sentence) &&
    !/^(?:we|our)(?:'ve| have| has)|\bno (?:\w+ )?experience/i.test(sentence)
  )
    return "requirements";
  if (topic !== "about" && (ASSIGNS.test(sentence) || bullet)) return "duties";
  if (countWords(sentence) < MIN_SENTENCE_WORDS || !/[.!]$/.test(sentence)) return null;
  return topic === "about" || EMPLOYER_VOICE.test(sentence) || (company && sentence.includes(company)) ? "about" : null;
}

// A lone capital, as in "R" or "Class B", looks like an initial and would hold two requirements together.
const AFTER_CAPITAL = /(?<= [A-Z]\.) (?=(?:Experience|Knowledge|Ability|Must)\b)/;
const sentencesOf = (text: string) => splitSentences(text).flatMap((sentence) => sentence.text.split(AFTER_CAPITAL));

function itemsOf(text: string, bullet: boolean): string[] {
  const parts = text.split(" • ");
  return parts
    .flatMap((part) => (bullet && part.length <= MAX_ITEM_LENGTH ? part : sentencesOf(part)))
    .filter((item) => /\p{L}/u.test(item) && !item.endsWith(":"));
}
