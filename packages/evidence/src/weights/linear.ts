// A logistic model over named numbers and, where it has one, the entailment model's inner state.

export type Inputs = { named: Readonly<Record<string, number>>; state?: Float32Array };

/** `state` is a 32-bit weight for each number of the inner state, in base 64. */
export type StoredLinear = { named: Record<string, number>; state: string };

/** Gives the log-odds. */
export type Linear = (inputs: Inputs) => number;

export function loadLinear({ named, state }: StoredLinear): Linear {
  const weights = new Float32Array(Uint8Array.from(atob(state), (char) => char.charCodeAt(0)).buffer);
  return (inputs) => {
    let sum = named.bias ?? 0;
    for (const [name, value] of Object.entries(inputs.named)) sum += (named[name] ?? 0) * value;
    for (let at = 0; at < weights.length; at++) sum += (weights[at] ?? 0) * (inputs.state?.[at] ?? 0);
    return sum;
  };
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** How the entailment model's three scores stand to one another. */
export const marginsOf = ([entailment = 0, neutral = 0, contradiction = 0]: readonly number[]) => ({
  neutral: neutral - entailment,
  contradiction: contradiction - entailment,
  entailed: 1 / (1 + Math.exp(neutral - entailment) + Math.exp(contradiction - entailment)),
});
