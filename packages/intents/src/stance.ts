// Words that limit or turn round a request. Where a misreading would cost the user much, code checks them as well.

const PROHIBITION =
  /\b(?:do(?:n['’]?t| not)|never|stop|without|no need to) (?:\w+ )?(?:claim|say|mention|writ|put|add|includ|impl|pretend|suggest)[^.!?\n]*/gi;

/** A message without what it forbids saying, which is no evidence for it. */
export const affirmedIn = (message: string): string => message.replace(PROHIBITION, "");

const HOLDS_BACK = /\b(?:not|never|no|why|did|if|stop)\b|n['’]t\b|\bdont\b/i;
const NAMES_WRITING = /\b(?:version|draft|(?:re-?)?write|redo|regenerate|new|another|fresh|scratch|over|generate)\b/i;

/** Whether a request for a new draft is made in so many words, with nothing that could take it back. */
export const isOutright = (request: string): boolean => NAMES_WRITING.test(request) && !HOLDS_BACK.test(request);

const FOR_ALL = /\b(?:never|ever|always|stop|future|from now|any|all|every|again|ban\w*|next time|letters|drafts)\b/i;
const FOR_ONE = /\b(?:this (?:letter|draft|e-?mail|message|note|one|time)|here)\b/i;

/** Which drafts a request says that it is for, if it says. */
export const scopeOf = (request: string): "all" | "one" | null =>
  FOR_ONE.test(request) && !/\b(?:future|from now|letters|drafts|any|every|ever)\b/i.test(request)
    ? "one"
    : FOR_ALL.test(request)
      ? "all"
      : null;
