import { factKey, isStockId, STOCK_SENTENCES } from "@sincerely/core";
import { type Database, listCuts } from "@sincerely/db";
import { listAllFacts } from "./profile";

// Once may have been for that one letter.
const CUTS_TO_STOP = 2;

/** What the user has cut from enough letters for it to stay out. */
export async function loadCuts(db: Database, userId: string): Promise<string[]> {
  const targets = (await listCuts(db, userId)).map(({ target }) => target);
  return [...new Set(targets)].filter(
    (target) => targets.lastIndexOf(target) - targets.indexOf(target) + 1 >= CUTS_TO_STOP,
  );
}

/** `text` describes a kind of sentence, or is the fact as the profile now has it. */
export type CutView = { id: string; of: "sentence" | "fact"; text: string };

/** A fact that has since changed or gone is cut no longer, and is not listed. */
export async function viewCuts(db: Database, userId: string): Promise<CutView[]> {
  const [cuts, facts] = await Promise.all([loadCuts(db, userId), listAllFacts(db, userId)]);
  return cuts.flatMap((id): CutView[] => {
    if (isStockId(id)) return [{ id, of: "sentence", text: STOCK_SENTENCES[id] }];
    const fact = facts.find((one) => factKey(one) === id);
    return fact ? [{ id, of: "fact", text: fact.text }] : [];
  });
}
