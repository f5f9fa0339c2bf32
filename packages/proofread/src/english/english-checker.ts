import { type Dialect, type HarperRule, overlaps, type Problem } from "@sincerely/core";
import { mayBeEnglish, wordsIn } from "@sincerely/english";
import { type BinaryModule, Dialect as HarperDialect, type Lint, LocalLinter, SuggestionKind } from "harper.js";
import { languageProblem } from "../problems/language-problem";
import { findSlips } from "../rules/find-slips";
import { SWITCHED_OFF, TASTE } from "../rules/harper-rules";
import { explainMisspelling, respacesTerm } from "../spelling/misspelling";
import { isCommonWord } from "../spelling/rank";
import { linksIn, misspeltNames, namesIn } from "./names";

export type Language = {
  dialect: Dialect;
  /** Text whose words are all known: the resume, the post and the user's dictionary. */
  knownText: string;
  /** The employers, people and places among them, which may be made of everyday words. */
  names?: string[];
};

const HARPER_DIALECTS = {
  us: HarperDialect.American,
  uk: HarperDialect.British,
  ca: HarperDialect.Canadian,
  au: HarperDialect.Australian,
};
// Harper searches for seconds for a word like one this long, and no word of a letter is.
const ENDLESS_WORD = /\p{L}{22,}/gu;

/** Harper, with its spelling guesses ranked again and rules for the slips that it misses. */
export class EnglishChecker {
  private readonly linters = new Map<Dialect, Promise<LocalLinter>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly binary: BinaryModule) {}

  /** One block's problems, in order and never overlapping. None for a block in another language. */
  check(text: string, language: Language): Promise<Problem[]> {
    return this.inTurn(async () => (mayBeEnglish(text) ? this.checkNow(text, language) : []));
  }

  /** Those of the words that the dictionary lacks, each with what it may be a slip for. */
  lookUp(words: readonly string[], dialect: Dialect): Promise<Map<string, Pick<Problem, "rule" | "suggestions">>> {
    return this.inTurn(async () => {
      const linter = await this.linterFor(dialect);
      await linter.clearWords();
      const text = words.filter((word) => !word.match(ENDLESS_WORD)).join(", ");
      const unknown = new Map<string, Pick<Problem, "rule" | "suggestions">>();
      const found = await linter.organizedLints(text, { language: "plaintext", dedup: false });
      for (const [rule, lints] of Object.entries(found)) {
        for (const lint of lints) {
          const { start, end, quote: word, suggestions: harpers } = toProblem(text, rule, lint);
          lint.free();
          if (rule !== "SpellCheck") continue;
          const slip = explainMisspelling(text, { start, end, word, harpers }, new Set());
          unknown.set(word, slip ?? { rule: "unknown-word", suggestions: [] });
        }
      }
      return unknown;
    });
  }

  /** One at a time: each call sets the linter's known words, which may be another user's. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async checkNow(text: string, { dialect, knownText }: Language): Promise<Problem[]> {
    const known = new Set(distinctWords(knownText));
    const own = new Set([...known].map((word) => word.toLowerCase()));
    const isKnown = (word: string) =>
      [word, word.replace(/['’]s$|s$/, ""), `${word}s`].some((form) => own.has(form.toLowerCase()));
    const names = namesIn(text);
    const links = linksIn(text);

    const linter = await this.linterFor(dialect);
    const skipped = [
      ...names.map(({ word }) => word),
      ...(text.match(ENDLESS_WORD) ?? []),
      ...links.flatMap(({ start, end }) => distinctWords(text.slice(start, end))),
    ];
    await linter.clearWords();
    await linter.importWords(
      [...new Set([...skipped, ...distinctWords(text).filter(isKnown)])].filter(
        (word) => !isCommonWord(word.toLowerCase()),
      ),
    );

    const harpers = Object.entries(await linter.organizedLints(text, { language: "plaintext", dedup: false })).flatMap(
      ([rule, lints]) =>
        lints.flatMap((lint) => {
          const problem = TASTE.has(lint.lint_kind()) ? null : toProblem(text, rule, lint);
          lint.free();
          if (problem && respacesTerm(problem))
            return isKnown(problem.quote) ? [] : { ...problem, rule: "unknown-word" as const };
          if (!problem || rule !== "SpellCheck") return problem ?? [];
          const { start, end, quote: word, suggestions } = problem;
          return (!isKnown(word) && explainMisspelling(text, { start, end, word, harpers: suggestions }, own)) || [];
        }),
    );

    const keepsNames = ({ suggestions: [first], ...problem }: Problem) =>
      names.every((name) => !overlaps(name, problem) || distinctWords(first ?? "").includes(name.word));
    const isOwnWording = ({ rule, quote }: Problem) =>
      /split|compound/.test(rule) && knownText.toLowerCase().includes(quote.toLowerCase());
    const spelling = harpers.filter(({ rule }) => rule === "spelling");
    const ranked = [
      ...spelling.filter(
        (word) => !harpers.some((other) => other.rule === "regular-irregulars" && overlaps(word, other)),
      ),
      ...findSlips(text),
      ...harpers,
    ];

    const kept: Problem[] = [];
    for (const problem of [...misspeltNames(text, known), ...ranked.filter(keepsNames)]) {
      if (!isOwnWording(problem) && ![...links, ...kept].some((taken) => overlaps(taken, problem))) kept.push(problem);
    }
    return kept.sort((a, b) => a.start - b.start);
  }

  /** One for each dialect, because changing a linter's dialect rebuilds it. */
  private linterFor(dialect: Dialect): Promise<LocalLinter> {
    const create = async () => {
      // A linter starts this too, but drops the promise, so a failed load would be an unhandled rejection.
      await this.binary.setup();
      const linter = new LocalLinter({ binary: this.binary, dialect: HARPER_DIALECTS[dialect] });
      await linter.setLintConfig(Object.fromEntries(SWITCHED_OFF.map((rule) => [rule, false])));
      return linter;
    };
    const linter = this.linters.get(dialect) ?? create();
    this.linters.set(dialect, linter);
    linter.catch(() => this.linters.delete(dialect));
    return linter;
  }
}

function toProblem(text: string, rule: string, lint: Lint): Problem {
  const { start, end } = lint.span();
  const suggestions = lint.suggestions().map((suggestion) => {
    const kept = suggestion.kind() === SuggestionKind.InsertAfter ? text.slice(start, end) : "";
    return kept + suggestion.get_replacement_text();
  });
  const name = rule.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase() as HarperRule;
  return languageProblem(text, { start, end }, name, asSentence(lint.message()), suggestions);
}

/** Harper's rules quote in several ways, and some leave out the full stop. */
const asSentence = (message: string): string =>
  message.replace(/`([^`]*)`|(?<!\w)'([^']+)'(?!\w)/g, "“$1$2”").replace(/(?<![.?!]”?)$/, ".");

const distinctWords = (text: string): string[] => [...new Set(wordsIn(text).map(({ word }) => word))];
