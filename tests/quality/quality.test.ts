import { beforeAll, describe, expect, it, vi } from "vitest";
import { againstFloor } from "./against-floor";
import { scoreAnswers } from "./answers";
import { scoreChat } from "./chat";
import { scoreClaims } from "./claims";
import { FLOORS, type Floor } from "./floors";
import { LABELLED, readCases, TODAY } from "./labelled";
import { scoreLayouts } from "./layouts";
import { scoreRequirements } from "./requirements";
import type { Score } from "./score";
import { scoreWholeLetters } from "./whole-letters";

type Scores = Record<string, Score>;

const SCORERS: Record<keyof typeof FLOORS, () => Scores | Promise<Scores>> = {
  claims: () => scoreClaims([LABELLED.cases, LABELLED.development].flatMap(readCases)),
  "held-out claims": () => scoreClaims(readCases(LABELLED.heldOut)),
  "whole letters": () => scoreWholeLetters(LABELLED.letters),
  requirements: () => scoreRequirements(LABELLED.letters),
  layouts: () => scoreLayouts(LABELLED.layouts),
  answers: () => scoreAnswers(LABELLED.questions),
  chat: () => scoreChat(LABELLED.chat),
};

// The chat reads the clock, and its cases speak of years served and of a deadline.
vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${TODAY}T12:00`), shouldAdvanceTime: true });

// One scorer is many cases, on a machine that may be busy.
const SCORING_MS = 300_000;

describe.each(Object.keys(FLOORS) as (keyof typeof FLOORS)[])("%s", (set) => {
  const floors: Record<string, Floor> = FLOORS[set];
  let scores: Scores;
  beforeAll(async () => {
    scores = await SCORERS[set]();
    expect(Object.keys(scores), "Each score has a floor").toEqual(Object.keys(floors));
  }, SCORING_MS);

  it.each(Object.entries(floors))("%s: %o", (measure, floor) => {
    const advice = againstFloor(scores[measure] as Score, floor);
    if (advice) expect.fail(advice);
  });
});
