import { HABITS, type Habit, type HabitState, type Habits, NO_HABITS, toHabitNumber } from "@sincerely/core";
import { RETENTION } from "./merge";

// About a sentence of the user's own. A habit is followed as soon as it is known, so less must not start one.
const WEIGHT_TO_START = 0.3;
// Where full samples that all agree level off.
const FULL_SUPPORT = 1 / (1 - RETENTION);

export const NO_HABIT_STATE: HabitState = { values: NO_HABITS, support: {} };

type Held = { value: Habits[Habit]; support: number };

/** Numbers fold as descriptors do. A choice stands until the evidence against it outweighs the evidence for it. */
function fold({ value, support }: Held, seen: NonNullable<Habits[Habit]>, weight: number): Held {
  const grown = support * RETENTION ** weight + weight;
  if (typeof value === "number" && typeof seen === "number") {
    return { value: toHabitNumber(value + ((seen - value) * weight) / grown), support: grown };
  }
  if (value === seen) return { value, support: Math.min(grown, FULL_SUPPORT) };
  // However it came, a new choice has been seen once, and gives way as readily.
  const isOutweighed = value === null || weight > support;
  return isOutweighed ? { value: seen, support: Math.min(1, weight) } : { value, support: support - weight };
}

/** Folds one text's habits into those learned. A habit that the text did not show stays as it is. */
export function mergeHabits(state: HabitState, incoming: Habits, weightOf: (habit: Habit) => number): HabitState {
  const merged = structuredClone(state);
  for (const habit of HABITS) {
    const [value, seen, weight] = [state.values[habit], incoming[habit], weightOf(habit)];
    if (seen === null || weight <= 0 || (value === null && weight < WEIGHT_TO_START)) continue;
    const held = fold({ value, support: state.support[habit] ?? 0 }, seen, weight);
    Object.assign(merged.values, { [habit]: held.value });
    merged.support[habit] = held.support;
  }
  return merged;
}
