import type { Model } from "./model";

// On the safe side for English, which has about four characters to a token.
const CHARACTERS_PER_TOKEN = 3.3;
const REPLY_SHARE = 0.35;

export const estimateTokens = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

/** How a model's context is shared between a prompt and a reply of at most `wanted` tokens. */
export function shareContext(
  { contextTokens }: Pick<Model, "contextTokens">,
  wanted: number,
): { prompt: number; reply: number } {
  if (!contextTokens) return { prompt: Number.POSITIVE_INFINITY, reply: wanted };
  const reply = Math.min(wanted, Math.floor(contextTokens * REPLY_SHARE));
  return { prompt: contextTokens - reply, reply };
}

/** The first items whose texts fit in `tokens` together. */
export function takeWithin<Item>(items: readonly Item[], tokens: number, textOf: (item: Item) => string): Item[] {
  let left = tokens;
  const overflowsAt = items.findIndex((item) => {
    left -= estimateTokens(textOf(item)) + 1;
    return left < 0;
  });
  return overflowsAt < 0 ? [...items] : items.slice(0, overflowsAt);
}
