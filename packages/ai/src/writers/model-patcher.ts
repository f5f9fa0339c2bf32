import { isUserError, type Writer } from "@sincerely/core";
import { cleanReply, type Model, streamPlainText } from "@sincerely/models";
import { DELETE, judgePrompt, KEEP, patchPrompt } from "./patch-prompt";

// Some models count their reasoning against these.
const MAX_PATCH_TOKENS = 1_500;
const MAX_VERDICT_TOKENS = 600;
// A small model asked for one sentence often writes a new letter. Past this it would be rejected as a rewrite anyway.
const enoughForPatch = (snippet: string) => 2 * snippet.length + 400;
const ENOUGH_FOR_VERDICT = 120;
// "No problems found" is a yes.
const OBJECTION = /^\W*no\b(?! (?:\w+ )?(?:problem|issue|error|change|objection))\W*(.{0,200})/is;
const BAD_REPLIES = new Set(["model-empty", "model-token-limit", "model-repeating", "model-refusal"]);

export function modelPatcher(model: Model): Required<Pick<Writer, "patch" | "judge">> {
  /** A useless reply is an empty one, which costs an attempt. Any other failure ends the revision. */
  async function ask(call: Parameters<typeof streamPlainText>[1]) {
    let tokens = 0;
    const reply = await streamPlainText(model, { ...call, onTokens: (used) => (tokens = used) }).catch(
      (error: unknown) => {
        if (isUserError(error) && BAD_REPLIES.has(error.code)) return "";
        throw error;
      },
    );
    return { text: cleanReply(reply), tokens };
  }

  return {
    async patch(brief, request, { signal } = {}) {
      const { text, tokens } = await ask({
        ...patchPrompt(brief, request),
        maxOutputTokens: MAX_PATCH_TOKENS,
        enoughCharacters: enoughForPatch(request.snippet),
        signal,
      });
      const word = text.replace(/\W+/g, "");
      if (word === DELETE || word === KEEP) return { action: word === DELETE ? "delete" : "decline", tokens };
      const bare = text.replace(/<\/?(?:passage|new)>/g, "").trim();
      return {
        action: "replace",
        text: /^["“]/.test(request.snippet) ? bare : bare.replace(/^["“]([^"“”]*)["”]$/, "$1"),
        tokens,
      };
    },
    async judge(request, replacement, signal) {
      const { text, tokens } = await ask({
        ...judgePrompt(request, replacement),
        maxOutputTokens: MAX_VERDICT_TOKENS,
        enoughCharacters: ENOUGH_FOR_VERDICT,
        signal,
      });
      // The patch has passed every check in code, so only a plain no drops it.
      const objection = OBJECTION.exec(text);
      return { accepted: !objection, why: objection?.[1] ?? "", tokens };
    },
  };
}
