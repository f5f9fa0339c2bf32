import { asTime, isRelativeTime } from "../grammar/time";
import { facingReader, ownSentences } from "../saying/own-words";
import { showsFit } from "./courtesies";
import type { Material } from "./material";

export const NO_ROOM_FOR_POINT = "The limit left no room for an achievement.";
export const NO_ROOM_FOR_PLAN = "The limit left no room for some facts of the plan. Pin those that matter most to you.";
export const NO_ROOM_FOR_NOTE = "The limit left no room for all of your own words. Shorten them, or raise the limit.";

/** With fewer facts than this, a letter is thin. */
export const ENOUGH_FACTS = 3;

/** What the user should know before they send the draft. */
export function noticesFor(
  material: Material,
  { text, notice }: { text: string; notice?: string | undefined },
  makesCase: boolean,
): string[] {
  const { brief, plan, voice } = material;
  const isSigned = brief.kind !== "answer" && brief.kind !== "connection-note";
  const isEnglish = brief.job.language === "en";
  const when = asTime(brief.contact.when ?? "") ?? "";
  const facts = plan.themes.flatMap((theme) => theme.facts).length;
  const reason = facingReader(brief.note ?? "");
  const replies = plan.instructions.map(({ reply }) => reply);
  const notes = plan.themes.flatMap((theme) => theme.facts).flatMap(({ kind, text }) => (kind === "note" ? text : []));
  const typed = [...new Set([brief.note, plan.gap, plan.story?.fact.text, ...replies, ...notes])].map((words) =>
    ownSentences(words ?? ""),
  );
  const asides = typed.flatMap((words) => words.asides);
  const doubtful = typed.flatMap((words) => words.doubtful).filter((sentence) => text.includes(sentence));
  const notices: [boolean, string][] = [
    [
      !isEnglish,
      "The built-in writer writes English only. This post is in another language, so translate the draft or set up a model.",
    ],
    [
      makesCase && facts === 0,
      'No line of your resume could be told as an achievement. Add a few that say what you did, such as "Trained four new starters".',
    ],
    [
      brief.kind === "cover-letter" && facts > 0 && facts < ENOUGH_FACTS,
      "The letter is short, because your resume has few lines on what you did. Add some, or tell the story behind one.",
    ],
    [
      makesCase && isEnglish && facts > 0 && !showsFit(material),
      "Your resume and this post have little in common, so the draft claims no match. Add any experience that bears on the job.",
    ],
    [notice !== undefined, notice ?? ""],
    [
      isSigned && reason.isUnsure,
      'Your own words still have "they" or "their". Where that means the employer, change it to "you" or "your".',
    ],
    [
      makesCase && brief.note !== null && !ownSentences(brief.note).opensWhole,
      "Your reason is quoted as you typed it. It will read better as a whole sentence.",
    ],
    [
      asides.length > 0,
      `I took this to be meant for me, and left it out: "${asides.join(" ")}" Check that the rest is for the employer to read.`,
    ],
    [doubtful.length > 0, `If this was meant for me and not for the employer, delete it: "${doubtful.join(" ")}"`],
    [
      isRelativeTime(when) && text.includes(`${when} about`),
      `The draft says that you spoke "${when}". Check that this is still true on the day you send it.`,
    ],
    [isSigned && !brief.job.role, "No job title was found in the post, so the draft names none."],
    [isSigned && !brief.author.name, "No name was found in your resume. Add yours under the sign-off."],
    [!voice.allows(text), "A word that you never use is still in the draft, because a name or a sentence needs it."],
  ];
  return notices.filter(([applies]) => applies).map(([, message]) => message);
}
