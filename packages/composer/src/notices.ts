import { asTime, isRelativeTime } from "./grammar/time";
import { showsFit } from "./letter/courtesies";
import type { Material } from "./letter/material";

export const NO_ROOM_FOR_POINT = "The limit left no room for an achievement.";
export const NO_ROOM_FOR_NOTE = "The limit left no room for all of your own words. Shorten them, or raise the limit.";

/** What the user should know before they send the draft. */
export function noticesFor(
  { brief, points, voice }: Material,
  { text, notice }: { text: string; notice?: string },
  makesCase: boolean,
): string[] {
  const isSigned = brief.kind !== "answer" && brief.kind !== "connection-note";
  const isEnglish = brief.job.language === "en";
  const when = asTime(brief.contact.when ?? "") ?? "";
  const notices: [boolean, string][] = [
    [
      !isEnglish,
      "The built-in writer writes English only. This post is in another language, so translate the draft or set up a model.",
    ],
    [
      makesCase && points.length === 0,
      'No line of your resume could be told as an achievement. Add a few that say what you did, such as "Trained four new starters".',
    ],
    [
      makesCase && isEnglish && points.length > 0 && !showsFit(points),
      "Your resume and this post have little in common, so the draft claims no match. Add any experience that bears on the job.",
    ],
    [notice !== undefined, notice ?? ""],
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
