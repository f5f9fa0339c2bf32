import { ShieldCheck } from "lucide-react";
import type { DraftJson } from "@/lib/api-types";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import { countToCheck } from "../application/wording";
import { stillOpen } from "./revision/readiness";

const CAVEATS: Record<MeaningState, string> = {
  read: "",
  reading: " so far",
  unsaved: " so far",
  failed: " · Meaning not checked",
  unchecked: " · Meaning not checked",
};

type Props = Pick<DraftJson, "check" | "status"> & { meaning: MeaningState; announced?: boolean };

/** The checks' verdict in a few words. Its caveat is never announced, since that changes at every pause in typing. */
export function Standing({ check: { problems, notices }, status, meaning, announced = false }: Props) {
  const open = problems.length + stillOpen(status).length;
  return (
    <>
      {open + notices.length === 0 && meaning === "read" && <ShieldCheck className="size-4 shrink-0 text-success" />}
      <span>
        <span aria-live={announced ? "polite" : undefined}>{open > 0 ? countToCheck(open) : "Nothing left open"}</span>
        {open === 0 && CAVEATS[meaning]}
      </span>
    </>
  );
}
