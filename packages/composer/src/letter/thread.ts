import type { Fact } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import {
  AS_TITLE,
  AS_TITLE_AT_EMPLOYER,
  AT_EMPLOYER,
  AT_PAST_EMPLOYER,
  EXAMPLE_FROM,
  IN_ADDITION,
  IN_CURRENT_POSITION,
  IN_EARLIER_POSITION,
  IN_LAST_POSITION,
  IN_OTHER_POSITION,
  QUOTED_AGAIN,
  QUOTED_ALONE,
  SECTION_WORK,
} from "../phrases/body";
import type { Phrase } from "../phrases/phrase";
import { namesJob, opensWithSetting, withoutAlso, withoutPlace } from "../saying/kept";
import { afterColon } from "../saying/own-words";
import { isCurrent, samePlace } from "../saying/timeline";
import type { Material } from "./material";
import { type Place, placeSlots } from "./names";
import { type Thought, thought, written } from "./paragraph";
import type { Slots } from "./voice";

type Teller = Pick<Material, "brief" | "voice" | "say"> & { plan: Pick<Material["plan"], "doubts"> };

const OTHER_EXPERIENCE = "my other experience";
// Once in a paragraph, and in no more paragraphs than this.
const MOST_ALSOS = 2;

const sectionWork = ({ section }: Fact): string =>
  SECTION_WORK.find(([heading]) => heading.test(section ?? ""))?.[1] ?? OTHER_EXPERIENCE;

/** Follows a draft as it is written, so that no fact seems to belong to the wrong job and no joint comes twice. */
export class Thread {
  private readonly used = new Set<Phrase>();
  /** The job that the reader has in mind. */
  private place: Place | null;
  /** How many facts of that job have been told in a row, in this paragraph. Null until the paragraph names the job. */
  private run: number | null = null;
  private alsos = 0;
  private hasAlso = false;
  private isOpening = true;
  private hasTold = false;
  private readonly named: Place[];

  constructor(
    private readonly teller: Teller,
    private readonly introduced: Place | null = null,
  ) {
    this.place = introduced;
    this.named = introduced ? [introduced] : [];
  }

  /** A phrase that the draft has not had yet, or with `orAgain` any of them. */
  once(phrases: readonly Phrase[], slots: Slots = {}, orAgain = false): string | null {
    const { voice } = this.teller;
    const fresh = phrases.filter((phrase) => !this.used.has(phrase));
    const said = voice.say(fresh, slots);
    const chosen = fresh.find((phrase) => said !== null && voice.say([phrase], slots) === said);
    if (chosen) this.used.add(chosen);
    return said ?? (orAgain ? voice.say(phrases, slots) : null);
  }

  /** After a break or a word about the post, "that work" would no longer mean the job. */
  interrupt(): void {
    this.run = null;
    this.hasAlso = false;
    this.isOpening = false;
  }

  /** One of the phrases about where these facts come from, such as "my work at Acme". The reader then has it in mind. */
  about(phrases: readonly Phrase[], facts: readonly Fact[]): string | null {
    const [first] = facts;
    const isOnePlace = facts.every((fact) => samePlace(fact.position, first?.position ?? null));
    const work = first && isOnePlace ? this.workOf(first) : "my experience";
    const said = this.once(phrases, { work }, true);
    if (said) [this.place, this.run] = isOnePlace ? [first?.position ?? null, 0] : [null, null];
    return said;
  }

  /** "I would also draw on my time at Acme, where I…". Null for a fact that cannot follow so. */
  drawOn(phrases: readonly Phrase[], fact: Fact): Thought[] | null {
    const saying = this.teller.say(fact);
    const isElsewhere = fact.position ? !this.hasInMind(fact) : sectionWork(fact) !== OTHER_EXPERIENCE;
    if (saying?.as !== "sentences" || !isElsewhere) return null;
    const leadIn = this.about(phrases, [fact]);
    const [first, ...rest] = leadIn ? this.tell(fact) : [];
    if (!leadIn || !first) return null;
    const isApart = this.teller.voice.style.avgSentenceLen === "short" || first.text.includes(" where ");
    return [...(isApart ? [...thought(leadIn), first] : thought(`${leadIn}, where ${first.text}`)), ...rest];
  }

  /** A job has its title the first time that it is named, and is "that work" while the reader has it in mind. */
  private workOf(fact: Fact): string {
    const { position } = fact;
    if (!position) return sectionWork(fact);
    const { employer, aTitle } = this.slotsOf(position);
    const isNow = isCurrent(position, this.teller.brief.today);
    if (this.hasInMind(fact) && (this.run !== null || this.isOpening)) return "that work";
    const title = aTitle && (this.markNamed(position) || !employer) ? ` as ${aTitle}` : "";
    if (employer || title) return `my ${isNow ? "work" : "time"}${title}${employer ? ` at ${employer}` : ""}`;
    // With no sure name, it may not have been a job at all.
    const isRecent = isNow || position.end?.startsWith(this.teller.brief.today.slice(0, 4));
    return isRecent ? "my recent work" : position.end ? "my earlier work" : OTHER_EXPERIENCE;
  }

  /** True when this is the first time. */
  private markNamed(position: Place): boolean {
    return !this.named.some((place) => samePlace(place, position)) && this.named.push(position) > 0;
  }

  hasInMind(fact: Fact | undefined): boolean {
    return samePlace(fact?.position ?? null, this.place);
  }

  slotsOf(place: Place): Slots {
    return placeSlots(place, this.teller.plan.doubts);
  }

  /** A fact in running text, with where it happened unless that has just been said. */
  tell(fact: Fact): Thought[] {
    const { voice, say } = this.teller;
    const saying = say(fact);
    const goesOn = this.run !== null && samePlace(fact.position, this.place);
    switch (saying?.as) {
      case "sentences": {
        const [first = "", ...rest] = saying.sentences;
        const opening = goesOn ? this.carryOn(first) : this.set(first, fact);
        this.run = goesOn ? (this.run ?? 0) + 1 : 1;
        this.place = fact.position;
        this.hasTold = true;
        return [opening, ...rest.flatMap((text) => thought(text, ", and "))];
      }
      case "written":
        if (saying.isKept) return written(this.asKept(saying.text, fact));
        return [
          ...thought(goesOn || !fact.position ? null : this.about(EXAMPLE_FROM, [fact])),
          ...written(saying.text),
        ];
      case "quote": {
        const phrase = this.used.has(QUOTED_ALONE) ? QUOTED_AGAIN : QUOTED_ALONE;
        const leadIn = this.about([phrase], [fact]);
        return written(`“${upperFirst(saying.line)}.”`, leadIn && voice.finish(leadIn));
      }
      case "credential":
        return thought(`my qualifications include ${saying.name}`);
      default:
        return [];
    }
  }

  /** The user's wording as it stands, but for what would point at nothing, or put the deed in the wrong job. */
  private asKept(wording: string, fact: Fact): string {
    const isInMind = fact.position !== null && this.hasInMind(fact);
    const placed = isInMind ? wording : withoutPlace(wording);
    const text = this.hasTold ? placed : withoutAlso(placed);
    // "Back in Galway" and "At my last school" are the user's own way to say where.
    const isNamed = namesJob(text, fact) || (placed === wording && opensWithSetting(text));
    const misleads = fact.position !== null && !isInMind && !isNamed && (this.place !== null || placed !== wording);
    const setting = misleads ? this.settingOf(fact, false) : null;
    if (fact.position && namesJob(text, fact)) this.markNamed(fact.position);
    this.hasTold = true;
    [this.place, this.run] = isInMind || isNamed || setting ? [fact.position, (this.run ?? 0) + 1] : [null, null];
    return setting ? upperFirst(this.after(setting, afterColon(text))) : text;
  }

  /** The second fact of a job takes "also" or "in addition", and the third runs on or stands bare. */
  private carryOn(sentence: string): Thought {
    const { voice } = this.teller;
    if (!this.run) return { text: sentence, joint: "; " };
    if (this.run % 2 === 0) return { text: sentence, joint: ", and " };
    const canTakeAlso = !/^I(?:['’]| (?:am|was|have|had|can)\b)|\balso\b/.test(sentence);
    if (canTakeAlso && !this.hasAlso && this.alsos < MOST_ALSOS && voice.allows("also")) {
      this.alsos += 1;
      this.hasAlso = true;
      return { text: `I also ${sentence.slice(2)}`, joint: "; " };
    }
    const addition =
      voice.style.avgSentenceLen === "medium" && this.place && !/\balso\b/.test(sentence)
        ? this.once(IN_ADDITION)
        : null;
    return addition ? { text: this.after(addition, sentence), joint: null } : { text: sentence, joint: ", and " };
  }

  private set(sentence: string, fact: Fact): Thought {
    const setting = this.settingOf(fact, this.teller.voice.style.avgSentenceLen !== "short");
    return { text: setting ? this.after(setting, sentence) : sentence, joint: this.run === null ? "; " : null };
  }

  private after(setting: string, sentence: string): string {
    return `${setting}${this.teller.voice.manner.sparesCommas ? "" : ","} ${sentence}`;
  }

  private settingOf(fact: Fact, takesTitle: boolean): string | null {
    const { position } = fact;
    if (!position) {
      const work = sectionWork(fact);
      return work === OTHER_EXPERIENCE ? (this.run === null ? null : "separately") : `in ${work}`;
    }
    const slots = this.slotsOf(position);
    const isNow = isCurrent(position, this.teller.brief.today);
    const wasIntroduced = samePlace(position, this.introduced) && samePlace(position, this.place);
    const unnamed = isNow ? IN_CURRENT_POSITION : position.end ? IN_EARLIER_POSITION : IN_OTHER_POSITION;
    return (
      (wasIntroduced && position.end ? this.once(isNow ? IN_CURRENT_POSITION : IN_LAST_POSITION) : null) ??
      (this.markNamed(position) && takesTitle ? this.once(AS_TITLE_AT_EMPLOYER, slots, true) : null) ??
      this.once(AT_EMPLOYER.slice(0, 1), slots) ??
      this.once(isNow ? AT_EMPLOYER : AT_PAST_EMPLOYER, slots, true) ??
      this.once(AS_TITLE, slots, true) ??
      (this.place || isNow ? this.once(unnamed, {}, true) : null)
    );
  }
}
