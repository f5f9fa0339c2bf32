import type { Embedder } from "@sincerely/core";
import { placePatch } from "@sincerely/revise";
import { loadEmbedders } from "./embeddings/embedders";
import { claimMaterial, editedMaterial } from "./placement/material";
import { seeded } from "./placement/random";
import { makeTrial, type Trial } from "./placement/trial";

type Row = { measure: string; value: string; target: string; met: boolean };
/** Where it puts the patch, and whether it applies it there or requests it again. Null if it refuses. */
type Method = (trial: Trial) => Promise<{ start: number; applies: boolean } | null>;

// Rules and thresholds were tuned on seeds 1 to 5, never on this one.
const SEED = 20_270_101;
const TRIALS = 10_000;
const EDITED_TRIALS = 2000;
const LEAST_PLACED_PERCENT = 95;

const BASELINES: Record<string, Method> = {
  "offsets alone": async ({ patch }) => ({ start: patch.start, applies: true }),
  "substring search": async ({ patch, current }) =>
    current.includes(patch.quote) ? { start: current.indexOf(patch.quote), applies: true } : null,
};

const placingWith =
  (embedder: Embedder): Method =>
  async ({ patch, base, current }) => {
    const placed = await placePatch(patch, base, current, embedder);
    if (!placed.found) return null;
    return "patch" in placed
      ? { start: placed.patch.start, applies: true }
      : { start: placed.range.start, applies: false };
  };

async function score(trials: readonly Trial[], method: Method) {
  let [wrong, overwritten, placed, rewordedPlaced] = [0, 0, 0, 0];
  for (const trial of trials) {
    const answer = await method(trial);
    if (!answer) continue;
    const { start, applies } = answer;
    if (trial.truth && start >= trial.truth.start && start < trial.truth.end) {
      placed++;
      if (trial.isReworded) rewordedPlaced++;
    } else {
      wrong++;
      if (applies) overwritten++;
    }
  }
  const surviving = trials.filter(({ truth }) => truth);
  const percent = (100 * placed) / surviving.length;
  const reworded = surviving.filter(({ isReworded }) => isReworded).length;
  return {
    value: `${wrong} wrong (${overwritten} applied); ${percent.toFixed(1)}% of ${surviving.length} placed (reworded: ${rewordedPlaced} of ${reworded})`,
    met: wrong === 0 && percent >= LEAST_PLACED_PERCENT,
  };
}

export async function run(sharedDir: string): Promise<Row[]> {
  const random = seeded(SEED);
  const embedders = await loadEmbedders();
  const rows: Row[] = [];
  for (const [label, materials, length] of [
    ["reworded by rule", claimMaterial(random), TRIALS],
    ["reworded by people", editedMaterial(sharedDir), EDITED_TRIALS],
  ] as const) {
    const trials = Array.from({ length }, () => makeTrial(random.pick(materials), random));
    const measure = (method: string) => `${length} placements, ${label}: ${method}`;
    for (const [name, method] of Object.entries(BASELINES)) {
      rows.push({ ...(await score(trials, method)), measure: measure(name), target: "(baseline)", met: true });
    }
    for (const [name, embedder] of embedders) {
      const target = `0; ${LEAST_PLACED_PERCENT}%`;
      rows.push({ ...(await score(trials, placingWith(embedder))), measure: measure(name), target });
    }
  }
  return rows;
}
