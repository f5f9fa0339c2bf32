// Whisper learned from subtitles, and describes sounds as they do: [BLANK_AUDIO], (coughs), *laughs*, ♪.
const SOUND = /\[[^\]]*\]?|\([^)]*\)|\*[^*]*\*|[♪♫]+|>>+/g;

/** A recogniser's reply without its notes on other sounds. */
export const spokenWords = (reply: string): string => reply.replace(SOUND, " ").replace(/\s+/g, " ").trim();
