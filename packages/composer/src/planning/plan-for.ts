import { type Brief, type Fact, factKey, listFacts, type Plan, type Theme } from "@sincerely/core";
import { findRetold } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { isCredential } from "../saying/credentials";
import { PRIVATE_LINE } from "../saying/cues";
import { isToldInFrame, wordingOf } from "../saying/kept";
import { ownSentences } from "../saying/own-words";
import { factSayer, type SayFact } from "../saying/say-fact";
import { samePlace } from "../saying/timeline";
import { ADDED, additions } from "./additions";
import { type Candidate, findCandidates } from "./candidates";
import { findDoubts } from "./doubts";
import { findInstructions } from "./instructions";
import { askTheme, chooseThemes, MOST_THEMES, QUALIFICATIONS, sourceTheme } from "./themes";

// A letter of one page, less its greeting, opening, lead-ins and close.
const MOST_WORDS = 400 - 150;
const FEWEST_FACTS = 3;
// A story is tied to a fact that it was not told about only when that fact is this much nearer than the next.
const CLEAR_LEAD = 1.4;
/** Before or after the other themes, until the user moves them. */
const USUAL_PLACE: Record<string, number> = { [ADDED.first]: -1, [QUALIFICATIONS]: 1, [ADDED.last]: 2 };

/** A plan, with what was worked out on the way to it and is needed again to write from it. */
export type Planned = { plan: Plan; say: SayFact; candidates: Candidate[] };

/** What a draft for this brief will say. The same brief always gives the same plan, whatever its variant. */
export const planFor = (brief: Brief): Plan => makePlan(brief).plan;

export function makePlan(brief: Brief): Planned {
  const { pinned = [], rulings = [], leftOut = [], order = [], confirmed = [] } = brief.answers?.plan ?? {};
  const say = factSayer(brief);
  const isKept = (fact: Fact) => !leftOut.includes(factKey(fact));
  const isOpen = (fact: Fact) => isKept(fact) && !brief.cuts?.includes(factKey(fact)) && !isToldInFrame(brief, fact);
  // A fact that the user typed into a letter goes where they put it, and does not compete with the resume's.
  const isChosen = (fact: Fact) => isOpen(fact) && !(fact.kind === "note" && wordingOf(brief, fact)?.added);
  const all = findCandidates(brief, say);
  const candidates = oneForEachWording(
    brief,
    all.filter(({ fact }) => isChosen(fact)),
  );
  // A deed that the user has said meets a requirement is one that they want told.
  const ruled = rulings.filter(({ shows, fact }) => shows && all.some((one) => factKey(one.fact) === fact));
  const pins = [...ruled.map(({ fact }) => ({ fact, ask: undefined })), ...pinned].flatMap(({ fact: key, ask }) => {
    const fact = brief.facts.find((one) => factKey(one) === key);
    return fact && isKept(fact) && say(fact) ? [{ fact, ask }] : [];
  });
  const chosen = chooseThemes({ ...brief, facts: brief.facts.filter(isChosen) }, candidates, say);
  const themes = withPins(
    chosen,
    pins.filter(({ fact }) => fact.about === undefined),
    say,
  );
  const story = chooseStory(brief, themes, pins, isKept);
  const behind = story?.about && isOpen(story.about) ? story.about : null;
  const [motive, gap] = [brief.note, brief.answers?.gap || null];
  const needed = [...pins.map(({ fact }) => fact), ...(behind ? [behind] : [])];
  const argued = within(
    withPins(themes, behind && joinsWell(behind, themes, say) ? [{ fact: behind }] : [], say),
    MOST_WORDS - countWords([motive, gap, story?.fact.text].join(" ")),
    needed,
    candidates,
  );
  const worded = argued.flatMap(({ facts }) => facts.flatMap((fact) => wordingOf(brief, fact) ?? []));
  const untold = brief.facts.filter((fact) => isOpen(fact) && !worded.some((one) => one === wordingOf(brief, fact)));
  const told = [...argued, ...additions(brief, untold)];
  const rank = ({ id }: Theme) =>
    order.includes(id) ? order.indexOf(id) : (USUAL_PLACE[id] ?? 0) * (order.length + 1) + order.length;
  const isTold = (fact: Fact) => fact === story?.fact || told.some(({ facts }) => facts.includes(fact));
  const others = brief.facts.filter(
    (fact) => fact.kind === "note" || ((isCredential(fact) || !isOpen(fact)) && say(fact)),
  );
  const plan: Plan = {
    motive,
    gap,
    themes: told.toSorted((a, b) => rank(a) - rank(b)),
    story: story && { fact: story.fact, about: behind },
    storyWanted: story ? null : mattersMost(candidates.filter(({ fact }) => isTold(fact))),
    instructions: findInstructions(brief),
    close: brief.kind === "outreach" ? "call" : "interview",
    doubts: findDoubts(brief).filter(({ value }) => !confirmed.includes(value)),
    spare: [...new Set([...all.map(({ fact }) => fact), ...others])].filter((fact) => !isTold(fact)),
  };
  return { plan, say, candidates };
}

/** A wording that tells several facts is told once, for the best of them. */
const oneForEachWording = (brief: Brief, ranked: readonly Candidate[]): Candidate[] =>
  [...new Map(ranked.toReversed().map((item) => [wordingOf(brief, item.fact) ?? item, item])).values()].sort(
    (a, b) => ranked.indexOf(a) - ranked.indexOf(b),
  );

/** A line that would be quoted all alone is better left to its story. */
const joinsWell = (fact: Fact, themes: readonly Theme[], say: SayFact): boolean =>
  !PRIVATE_LINE.test(fact.text) &&
  (say(fact)?.as === "quote" ? themes.some(({ id }) => id === sourceTheme(fact, say).id) : say(fact) !== null);

const mattersMost = (told: readonly Candidate[]): Fact | null =>
  told.find(({ fact }) => fact.kind !== "note")?.fact ?? null;

/** A pinned fact joins the theme of the line that the user gave for it, or stays where it is, or joins its job's. */
function withPins(
  themes: readonly Theme[],
  pins: readonly { fact: Fact; ask?: string | undefined }[],
  say: SayFact,
): Theme[] {
  return pins.reduce<Theme[]>(
    (before, { fact, ask }) => {
      if (!ask && before.some(({ facts }) => facts.includes(fact))) return before;
      const home = ask ? askTheme(ask, []) : sourceTheme(fact, say);
      // A new theme stands with the others of its job.
      const after = before.findLastIndex(
        ({ facts }) => fact.position && samePlace(facts[0]?.position ?? null, fact.position),
      );
      return (before.some(({ id }) => id === home.id) ? before : before.toSpliced(after + 1 || before.length, 0, home))
        .map((theme) => ({
          ...theme,
          facts: [...theme.facts.filter((other) => other !== fact), ...(theme.id === home.id ? [fact] : [])],
        }))
        .filter(({ facts }) => facts.length > 0);
    },
    [...themes],
  );
}

/** Gives up the least of the facts that the user has not asked for, until the letter has a page's words and themes. */
function within(themes: Theme[], words: number, needed: readonly Fact[], ranked: readonly Candidate[]): Theme[] {
  const spare = themes.filter(({ facts }) => !facts.some((fact) => needed.includes(fact)));
  const surplus = spare.slice(Math.max(0, spare.length - (themes.length - MOST_THEMES)));
  let kept = themes.filter((theme) => !surplus.includes(theme));
  for (const { fact: least } of ranked.toReversed()) {
    const told = kept.flatMap(({ facts }) => facts);
    if (told.length <= FEWEST_FACTS || countWords(told.map(({ text }) => text).join(" ")) <= words) break;
    if (needed.includes(least)) continue;
    kept = kept
      .map((theme) => ({ ...theme, facts: theme.facts.filter((fact) => fact !== least) }))
      .filter(({ facts }) => facts.length > 0);
  }
  return kept;
}

/** The story pinned last, or the one given for this application, or a saved one about a fact that the letter tells. */
function chooseStory(
  brief: Brief,
  themes: readonly Theme[],
  pins: readonly { fact: Fact }[],
  isKept: (fact: Fact) => boolean,
): Plan["story"] {
  const told = themes.flatMap(({ facts }) => facts);
  const given = listFacts(null, brief.answers?.story ? [{ id: "story", text: brief.answers.story }] : []);
  const [fact] = [
    ...pins
      .map((pin) => pin.fact)
      .filter(({ about }) => about !== undefined)
      .reverse(),
    ...given,
    ...told.flatMap(({ text }) => brief.facts.filter(({ about }) => about === text).reverse()),
  ].filter((story) => isKept(story) && ownSentences(story.text).text !== "");
  return fact ? { fact, about: subjectOf(fact, brief.facts) } : null;
}

/** People do not always tell the story that they were asked for, so its words are held against the resume. */
function subjectOf(story: Fact, facts: readonly Fact[]): Fact | null {
  const deeds = facts.filter((fact) => (fact.kind === "achievement" || fact.kind === "other") && !isCredential(fact));
  const retold = findRetold(story.text, deeds);
  const [first, second] = retold;
  if (first?.level === "shown" && first.strength >= (second?.strength ?? 0) * CLEAR_LEAD) return first.fact;
  const named = deeds.find(({ text }) => text === story.about);
  return named && (first?.level !== "shown" || retold.some(({ fact }) => fact === named)) ? named : null;
}
