/** A count over labelled cases. `wrong` names each case that tells against it. */
export type Score = { count: number; of: number; wrong: string[] };

/** One labelled case, and whether what is being counted happened to it. */
export type Outcome = { name: string; happened: boolean };

const namesOf = (outcomes: readonly Outcome[]) => outcomes.map(({ name }) => name);

/** Counts what should happen to every case. */
export function successes(outcomes: readonly Outcome[]): Score {
  const wrong = namesOf(outcomes.filter(({ happened }) => !happened));
  return { count: outcomes.length - wrong.length, of: outcomes.length, wrong };
}

/** Counts what should happen to none. */
export function faults(outcomes: readonly Outcome[]): Score {
  const wrong = namesOf(outcomes.filter(({ happened }) => happened));
  return { count: wrong.length, of: outcomes.length, wrong };
}
