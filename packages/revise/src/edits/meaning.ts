import { type CheckContext, checkDraft, type DraftProblem, readMeaning } from "@sincerely/checks";
import { overlaps, type Patch, type Problem, type Range, type Readers, sumOf, type Verdicts } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";

/** What may well be true. It is asked about, and is no reason to change the user's text. */
export const isDoubt = ({ category, severity }: Problem): boolean => category === "fact" && severity === "warning";

export const isReadersDoubt = ({ rule }: Problem): boolean => rule === "unsupported-claim";

/** Where each patch's replacement lies once all of them are made. */
export const rangesPatched = (patches: readonly Patch[]): Range[] =>
  patches.map((patch, at) => {
    const start =
      patch.start + sumOf(patches.slice(0, at), ({ quote, replacement }) => replacement.length - quote.length);
    return { start, end: start + patch.replacement.length };
  });

/** What the readers make of the versions of one text. A sentence that has a verdict is not read again. */
export class Meaning {
  /** Those that the context did not come with. */
  found: Verdicts = {};
  // A reader that has failed on a text would only keep the user waiting again.
  private readonly tried = new Set<string>();

  constructor(
    private readonly given: CheckContext,
    private readonly readers?: Readers,
    private readonly signal?: AbortSignal,
  ) {}

  get context(): CheckContext {
    return { ...this.given, verdicts: { ...this.given.verdicts, ...this.found } };
  }

  /** The context to check this text in. It costs one call of the judge at most. */
  async read(text: string): Promise<CheckContext> {
    if (this.readers && !this.signal?.aborted && !this.tried.has(text)) {
      this.tried.add(text);
      this.found = { ...this.found, ...(await readMeaning(text, this.context, this.readers, this.signal)) };
    }
    return this.context;
  }

  /** Whether the patch brings a sentence that has no verdict yet. It asks no reader. */
  bringsUnread(text: string, patch: Patch): boolean {
    const unreadWith = (replacement: string) =>
      checkDraft(applyPatches(text, [{ ...patch, replacement }]), this.context).meaning.unread;
    // The words that it replaces may be unread too, and taking them out may unsettle the next sentence.
    return unreadWith(patch.replacement) > Math.min(unreadWith(patch.quote), unreadWith(""));
  }

  /** For each patch, the readers' doubts about its replacement and about the words that it replaces. */
  async doubtsAbout(text: string, patches: readonly Patch[]): Promise<{ now: DraftProblem[]; old: DraftProblem[] }[]> {
    const doubtsIn = async (version: string, ranges: readonly Range[]) => {
      const doubts = checkDraft(version, await this.read(version)).problems.filter(isReadersDoubt);
      return ranges.map((range) => doubts.filter((doubt) => overlaps(doubt, range)));
    };
    const adds = patches.some(({ replacement }) => replacement);
    const now = adds ? await doubtsIn(applyPatches(text, patches), rangesPatched(patches)) : [];
    const old = now.some((doubts) => doubts.length > 0) ? await doubtsIn(text, patches) : [];
    return patches.map((_, at) => ({ now: now[at] ?? [], old: old[at] ?? [] }));
  }
}
