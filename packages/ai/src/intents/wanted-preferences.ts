import { wantedNudges } from "@sincerely/revise";
import type { PreferenceChange } from "@sincerely/workspace";

const WORD_LIMIT = /\b(\d{2,4})[ -]words?\b/i;
const LASTING = /\b(?:always|from now on|in (?:the )?future|by default|letters|drafts)\b/i;
const NO_WORD_LIMIT = /\b(?:no|remove the|drop the|clear the) (?:word|length) limit\b/i;
const BANS_WORDS =
  /\b(?:never|don['’]?t|do not|stop) (?:ever )?(?:use|using|say|saying|write) (the (?:words?|phrases?) )?(.{1,200})/i;
const QUOTED = /["“‘']([^"“”]{1,60}?)["”’'](?!\w)/g;

function bannedWords(message: string): string[] {
  const [, calledAWord, rest = ""] = BANS_WORDS.exec(message) ?? [];
  const quoted = [...rest.matchAll(QUOTED)].flatMap((match) => match[1] ?? []);
  if (quoted.length > 0 || !calledAWord) return quoted;
  return rest
    .replace(/(?: again| in my \w+| please)*[.!]*$/i, "")
    .split(/, ?(?:or |and )?| or | and /)
    .filter(Boolean);
}

/** The preferences that a message asks for, or null when it asks for none. */
export function wantedPreferences(message: string): PreferenceChange | null {
  const neverUse = bannedWords(message);
  const nudges = neverUse.length > 0 ? [] : wantedNudges(message);
  // A length is for this draft alone, unless the user means it for all their letters.
  const words = LASTING.test(message) && WORD_LIMIT.exec(message)?.[1];
  const change: PreferenceChange = {
    ...(nudges.length > 0 && { nudges }),
    ...(neverUse.length > 0 && { neverUse }),
    ...(words && { letterWords: Number(words) }),
    ...(NO_WORD_LIMIT.test(message) && { letterWords: null }),
  };
  return Object.keys(change).length > 0 ? change : null;
}

/** Whether the user means it for later drafts too. */
export const isLasting = (message: string, change: PreferenceChange | null): boolean =>
  change !== null && (LASTING.test(message) || change.neverUse !== undefined || change.letterWords === null);
