import { useState } from "react";
import type { OfferedPatchJson, ProposalJson } from "@/lib/api-types";

const NONE: OfferedPatchJson[] = [];

/** The patches on offer and the one in view. When that one is decided the next takes its place. */
export function useOffer(proposal: ProposalJson | null) {
  const patches = proposal?.patches ?? NONE;
  const [turned, setTurned] = useState({ index: 0, among: NONE });
  const sameOffer = patches.some(({ id }) => turned.among.some((earlier) => earlier.id === id));
  return {
    patches,
    current: (sameOffer ? patches[turned.index] : undefined) ?? patches[0],
    turnTo: (index: number) => setTurned({ index, among: patches }),
  };
}

export type Offer = ReturnType<typeof useOffer>;
