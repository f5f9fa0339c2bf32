import { isStockId, type StockId } from "@sincerely/core";
import { lineOf, respell, tokenize } from "@sincerely/english";
import { predict } from "../grammar/linear-model";
import { meaningFeatures } from "../grammar/sense-features";
import stockModel from "../grammar/weights/stock.json";
import { inRegister, REGISTERS } from "../phrases/phrase";
import { STOCK_PHRASES } from "../phrases/stock";

// A sentence that is wrongly taken for one that the user cuts is lost to them.
const LIKELY_FROM = 0.7;
// In characters, with its slots filled.
const LONGEST_PHRASE = 300;

/** Whatever its contractions, commas and spelling. */
const plainly = (text: string): string =>
  lineOf(
    tokenize(respell(text.replace(/\b(here|there|that|it)['’]s\b/gi, "$1 is"), "us")).filter(
      ({ kind }) => kind !== "mark",
    ),
  );

let patterns: [StockId, RegExp][] | undefined;

/** The writer's own phrases have a fixed form: their words, with anything in the slots. */
const phrasePatterns = (): [StockId, RegExp][] =>
  Object.entries(STOCK_PHRASES).flatMap(([id, phrases]) => {
    const forms = phrases.flatMap((phrase) => Array.from({ length: REGISTERS }, (_, at) => inRegister(phrase, at)));
    const sources = forms.map((form) =>
      form
        .split(/\{\w+\}/)
        .map(plainly)
        .join(" ?.{1,200} ?"),
    );
    return isStockId(id) ? [[id, new RegExp(`^(?:${[...new Set(sources)].join("|")})$`)] as const] : [];
  });

/** Which of the built-in writer's stock phrases this is, word for word. */
export function stockPhraseOf(thought: string): StockId | null {
  if (thought.length > LONGEST_PHRASE) return null;
  patterns ??= phrasePatterns();
  const words = plainly(thought);
  return patterns.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** Which kind of stock sentence this is, in whoever's words. */
export function stockKindOf(thought: string): StockId | null {
  const likely = [...predict(stockModel, meaningFeatures(thought))].find(([, chance]) => chance >= LIKELY_FROM)?.[0];
  return stockPhraseOf(thought) ?? (likely && isStockId(likely) ? likely : null);
}
