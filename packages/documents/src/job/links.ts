const LINK = /\b(?:https?:\/\/|www\.)\S+|(?<!\S)(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,10}\/\S*/gi;
// Room for "can you write a cover letter for this one please", and too little for a post.
const MAX_WORDS_BESIDE_LINK = 16;

/** Whether the text is a link with at most a short request around it. */
export function isBareLink(text: string): boolean {
  const rest = text.replace(LINK, " ");
  return rest !== text && rest.split(/\s+/).filter(Boolean).length <= MAX_WORDS_BESIDE_LINK;
}
