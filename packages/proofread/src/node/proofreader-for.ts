import { type Problem, UserError } from "@sincerely/core";
import { mayBeEnglish } from "@sincerely/english";
import type { Language } from "../english/english-checker";
import { safeFix } from "../problems/language-problem";
import type { BlockChecker } from "../stability/block";
import { proofreadText } from "../stability/proofread-text";

const NOT_ENGLISH = "Text that is not in English was not proofread.";

/** Harper, loaded at the first block. It gives the same answer for the same text, so no block is checked twice. */
function harperFor(language: Language): BlockChecker {
  const checked = new Map<string, Promise<Problem[]>>();
  async function check(block: string) {
    const { englishChecker } = await import("./harper");
    const issues = checked.get(block) ?? englishChecker.check(block, language);
    checked.set(block, issues);
    return { issues: await issues };
  }
  return { analyse: check, verify: check };
}

/** Proofreads whole texts in one language. A text that differs in one paragraph costs one block. */
export function proofreaderFor(language: Language) {
  const checker = harperFor(language);
  return async (text: string, { fix = false } = {}) => {
    const { failed, capped, ...result } = await proofreadText(text, checker, fix ? safeFix : undefined);
    if (failed > 0) throw new UserError("proofreader-failed", "The proofreader could not check this text. Try again.");
    const notices = [
      !text.split("\n").every(mayBeEnglish) && NOT_ENGLISH,
      capped > 0 &&
        `In ${capped === 1 ? "one paragraph" : `${capped} paragraphs`} each fix exposed another, so fixing stopped after two passes.`,
    ];
    return { ...result, notices: notices.filter((notice) => notice !== false) };
  };
}
