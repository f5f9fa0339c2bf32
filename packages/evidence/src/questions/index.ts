// Whether a form asks what another has. Fitted models weigh it, and code holds them to the names, places and figures.
import { lineOf } from "@sincerely/english";
import { chanceOf, loadLinear } from "../weights/linear";
import weights from "../weights/questions.json";
import { type Holds, likeliestTopic, type Question, questionReader, type ReaderWeights, verify } from "./reader";
import { isClosed, wordsOfQuestion } from "./wording";

export { countriesIn } from "./countries";

export type QuestionMatch = { index: number; level: "sure" | "perhaps" };
type MeaningOf = (text: string) => Promise<number[]>;

// A wrong sure match puts a wrong answer on a form, and a wrong perhaps costs a glance.
const CHANCE_FOR = { sure: 0.87, perhaps: 0.5 };
const EMPLOYERS_FROM = 0.5;
const TRAIT_FROM = 0.3;
// The sentence model reads only this many of the earlier questions: the likeliest by their words.
const SHORTLIST = 12;

let loaded: ReturnType<typeof questionReader> | undefined;
const reader = () => (loaded ??= questionReader(weights as ReaderWeights));
const [byWords, byMeaning] = [loadLinear(weights.byWords), loadLinear(weights.byMeaning)];

function holdsOf(question: Question): Holds {
  const { chanceHolds } = reader();
  if (chanceHolds(question, "employer") >= EMPLOYERS_FROM) return "employer";
  if (chanceHolds(question, "employer") + chanceHolds(question, "job") >= TRAIT_FROM) return "job";
  return chanceHolds(question, "dated") >= TRAIT_FROM ? "dated" : "any";
}

/** Where an answer to it holds, and whether it takes a yes or a no. */
export function describeQuestion(text: string): { holds: Holds; isClosed: boolean } {
  return { holds: holdsOf(reader().read(text)), isClosed: isClosed(wordsOfQuestion(text)) };
}

const plainly = ({ words }: Question) => lineOf(words.filter(({ kind, term }) => kind !== "mark" || term));

/** The chance that two ask the same. Where code has a doubt, it stays short of sure. */
function chanceSame(a: Question, b: Question): number {
  const verdict = verify(a, b);
  if (verdict === "differ" || !plainly(a) || !plainly(b)) return 0;
  if (plainly(a) === plainly(b)) return 1;
  const chance = chanceOf((a.meaning ? byMeaning : byWords)(reader().inputsFor(a, b)));
  return verdict === "agree" && reader().isOneTopic(a, b) ? chance : chance * CHANCE_FOR.sure;
}

/** The earlier question that this one repeats. One about an employer repeats none, whatever its words. */
export async function findSameQuestion(
  text: string,
  earlier: readonly string[],
  meaningOf?: MeaningOf,
): Promise<QuestionMatch | null> {
  const { read, withMeaning } = reader();
  const ranked = (asked: Question, rivals: { index: number; question: Question }[]) =>
    rivals
      .map((rival) => ({ ...rival, chance: chanceSame(asked, rival.question) }))
      .filter(({ chance, question }) => chance > 0 && holdsOf(question) !== "employer")
      .sort((a, b) => b.chance - a.chance || b.index - a.index);

  let asked = read(text);
  let rivals = ranked(
    asked,
    earlier.map((one, index) => ({ index, question: read(one) })),
  ).slice(0, SHORTLIST);
  if (meaningOf && rivals.length > 0) {
    asked = withMeaning(asked, await meaningOf(text));
    for (const rival of rivals)
      rival.question = withMeaning(rival.question, await meaningOf(earlier[rival.index] ?? ""));
    rivals = ranked(asked, rivals);
  }
  const [best] = rivals;
  if (!best || best.chance < CHANCE_FOR.perhaps || holdsOf(asked) === "employer") return null;
  const isSure = best.chance >= CHANCE_FOR.sure && holdsOf(asked) !== "job" && holdsOf(best.question) !== "job";
  return { index: best.index, level: isSure ? "sure" : "perhaps" };
}

/** For each question, the index of the last that surely asks the same, which may be its own. */
export function lastOfSame(texts: readonly string[]): number[] {
  const questions = texts.map(reader().read);
  const topics = questions.map(likeliestTopic);
  const lasts: { question: Question; index: number }[] = [];
  const found = [...questions.entries()].reverse().map(([index, question]) => {
    const last = lasts.find(
      (one) => topics[one.index] === topics[index] && chanceSame(question, one.question) >= CHANCE_FOR.sure,
    );
    if (!last) lasts.push({ question, index });
    return last?.index ?? index;
  });
  return found.reverse();
}
