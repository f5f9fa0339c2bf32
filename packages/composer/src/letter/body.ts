import type { Fact, Theme } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import {
  DRAWING_ON,
  FURTHER_DRAWING_ON,
  FURTHER_LISTS,
  LISTS,
  LISTS_OF_ONE,
  RELEVANT_LISTS,
  RELEVANT_WORK,
  STORY_ALONE,
  STORY_BEHIND,
  STORY_BEHIND_LAST,
} from "../phrases/body";
import { isAddition } from "../planning/additions";
import { QUALIFICATIONS } from "../planning/themes";
import { ownSentences } from "../saying/own-words";
import { samePlace } from "../saying/timeline";
import { type Reason, reasonFor } from "./asks";
import { type Introduction, qualifications } from "./background";
import type { Material } from "./material";
import { paragraph, type Thought, thought, written } from "./paragraph";
import { Thread } from "./thread";

/** How much of the plan is told. `why` is whether a theme says why its facts are there. */
type Scope = { themes: readonly Theme[]; why: boolean; story: boolean };

/** The paragraphs and lists that tell the themes, with the story after the fact that it is about. */
export function body(
  material: Material,
  scope: Scope,
  introduction: Introduction = { thoughts: [], place: null },
): string[] {
  const { plan, voice, say } = material;
  const thread = new Thread(material, introduction.place);
  const story = scope.story ? plan.story : null;
  const behind = story?.about ?? null;
  const deeds = scope.themes.filter((theme) => theme.id !== QUALIFICATIONS && !isAddition(theme));
  const fullestInProse = deeds
    .filter(({ facts }) => facts.length > 1 && facts.some((fact) => say(fact)?.as !== "quote"))
    .sort((a, b) => a.facts.length - b.facts.length)
    .at(-1);
  const reasons: Reason[] = [];
  const ahead: string[] = [];
  const paragraphs: string[] = [];
  const open: Thought[] = deeds.length === 0 ? [...introduction.thoughts] : [];

  /** Ends the open paragraph, and puts `next` after it. */
  function close(next = ""): void {
    paragraphs.push(paragraph(open.splice(0), voice), next);
    if (paragraphs.some(Boolean)) thread.interrupt();
  }

  const tellStory = (leadIn: string | null) =>
    story ? paragraph([...thought(leadIn), ...written(ownSentences(story.fact.text).text)], voice) : "";
  const storyApart = () => tellStory(voice.say(STORY_ALONE));
  const isRelevant = (facts: readonly Fact[]) =>
    material.candidates.filter((item) => item.isRelevant && facts.includes(item.fact)).length * 2 >= facts.length;

  /** With no line of the post to name, a theme says that its job is one to draw on. */
  function tellProse([first, ...rest]: readonly Fact[], isFirst: boolean, needsWhy: boolean): Thought[] {
    if (!first) return [];
    const isIntroduced = isFirst && introduction.place !== null && samePlace(first.position, introduction.place);
    const why = needsWhy && isIntroduced && isRelevant([first, ...rest]) ? thread.about(RELEVANT_WORK, [first]) : null;
    const drawn = needsWhy && !isIntroduced ? thread.drawOn(isFirst ? DRAWING_ON : FURTHER_DRAWING_ON, first) : null;
    return [...thought(why, ", and "), ...(drawn ?? thread.tell(first)), ...rest.flatMap((fact) => thread.tell(fact))];
  }

  function tellTheme(theme: Theme): void {
    const isFirst = theme === deeds[0];
    const { structurePref } = voice.style;
    const listsAll =
      (structurePref === "bullet" && theme.facts.length > 1) || (structurePref === "mixed" && theme === fullestInProse);
    const facts = inOrder(theme.facts, behind);
    const listed = facts.filter((fact) => listsAll || say(fact)?.as === "quote");
    const prose = facts.filter((fact) => !listed.includes(fact));
    const reason = scope.why
      ? reasonFor({ ...theme, facts: prose.length > 0 ? prose : listed }, reasons, material)
      : null;
    if (reason) reasons.push(reason);
    const isSameJob = !isFirst && thread.hasInMind(facts[0]);
    // With no new reason, more of the same job goes on in the same paragraph.
    if (!isSameJob || reason || open.length === 0) close();
    if (reason) thread.interrupt();
    open.push(
      ...(isFirst ? introduction.thoughts : []),
      ...thought(reason && thread.once(reason.phrases, { ask: reason.ask }, true)),
      ...tellProse(prose, isFirst, scope.why && !reason),
    );
    if (behind && prose.includes(behind)) close(tellStory(thread.once(STORY_BEHIND)));
    if (listed.length === 0) return;

    const goesOn = prose.length > 0 || (isSameJob && !reason);
    const leadIns = goesOn ? FURTHER_LISTS : isFirst && !reason && isRelevant(listed) ? RELEVANT_LISTS : LISTS;
    const leadIn = thread.about(listed.length > 1 ? leadIns : LISTS_OF_ONE.slice(0, isFirst || reason ? 1 : 2), listed);
    const heading = [paragraph(open.splice(0), voice), leadIn && `${voice.finish(upperFirst(leadIn))}:`];
    close([heading.filter(Boolean).join(" "), ...itemsOf(listed, thread, material)].filter(Boolean).join("\n"));
    if (behind && listed.includes(behind))
      close(tellStory(thread.once(listed.length > 1 ? STORY_BEHIND_LAST : STORY_BEHIND)));
  }

  function tellAddition(theme: Theme): void {
    const tell = (teller: Thread) =>
      paragraph(
        theme.facts.flatMap((fact) => teller.tell(fact)),
        voice,
      );
    // Ahead of the introduction, it has no part in the thread that the introduction begins.
    if (theme === scope.themes[0]) ahead.push(tell(new Thread(material)));
    else {
      close();
      close(tell(thread));
    }
  }

  const isPlaced = deeds.some(({ facts }) => behind && facts.includes(behind));
  const nearness = ({ facts }: Theme) =>
    Number(behind !== null && facts.some(({ position }) => samePlace(position, behind.position))) +
    Math.max(...facts.map(({ text }) => relatedness(text, story?.fact.text ?? "")));
  const [best] = deeds.toSorted((a, b) => nearness(b) - nearness(a));
  const nearest = deeds.findLast(({ facts }) =>
    samePlace(facts[0]?.position ?? null, best?.facts[0]?.position ?? null),
  );
  if (story && deeds.length === 0) close(storyApart());
  for (const theme of scope.themes) {
    if (theme.id === QUALIFICATIONS) close(qualifications(theme.facts, material));
    else if (isAddition(theme)) tellAddition(theme);
    else tellTheme(theme);
    if (story && !isPlaced && theme === nearest) close(storyApart());
  }
  close();
  return [...ahead, ...paragraphs].filter(Boolean);
}

/** Each job's facts together, and the story's fact last, so that the story can follow it. */
function inOrder(facts: readonly Fact[], last: Fact | null): Fact[] {
  const placeOf = (fact: Fact) =>
    last && samePlace(fact.position, last.position)
      ? facts.length + Number(fact === last)
      : facts.findIndex((other) => samePlace(other.position, fact.position));
  return facts.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** A list from several jobs says of each line where it is from. */
function itemsOf(facts: readonly Fact[], thread: Thread, { say, voice }: Material): string[] {
  const isMixed = facts.some((fact) => !samePlace(fact.position, facts[0]?.position ?? null));
  return facts.flatMap((fact) => {
    const saying = say(fact);
    const employer = isMixed && fact.position ? thread.slotsOf(fact.position).employer : null;
    if (saying?.as === "quote") return `- ${employer ? `At ${employer}: ` : ""}${upperFirst(saying.line)}`;
    if (saying?.as === "credential") return `- ${upperFirst(saying.name)}`;
    if (saying?.as !== "sentences") return saying?.as === "written" ? `- ${saying.text}` : [];
    const sentences = saying.sentences.map((text, at) => (employer && at === 0 ? `at ${employer}, ${text}` : text));
    return `- ${paragraph(
      sentences.flatMap((text) => thought(text, ", and ")),
      voice,
    )}`;
  });
}
