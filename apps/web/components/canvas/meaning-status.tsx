import { counted } from "@sincerely/english";
import { Check, CircleDashed, Eye } from "lucide-react";
import { ApiError } from "@/lib/api-client";
import type { DraftJson } from "@/lib/api-types";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import { CheckingAdvice } from "../shell/reader-advice";
import { StatusLine } from "../shell/status-line";

const ICONS = { read: Check, reading: CircleDashed, unsaved: CircleDashed, failed: Eye, unchecked: Eye };

/** The server's own line speaks for the other states. */
const UNDER_WAY: Partial<Record<MeaningState, string>> = {
  reading: "Reading for meaning…",
  unsaved: "Your latest edits will be read for meaning once they are saved.",
};

const SILENCES = { judge: "The connected model gave no verdict.", models: "The reading models did not answer." };

function describeFailure({ reading, check }: DraftJson, error: unknown): string {
  const cause = error instanceof ApiError ? error.message : SILENCES[reading ?? "models"];
  return `The meaning of ${counted(check.meaning.unread, "sentence")} could not be checked. ${cause}`;
}

type Props = { draft: DraftJson; state: MeaningState; error: unknown; onRetry: () => void };

export function MeaningStatus({ draft, state, error, onRetry }: Props) {
  // While a claim is in question, no other line says what was checked.
  const isFactsOpen = draft.status.some((item) => item.id === "facts" && item.state === "open");
  return (
    <StatusLine
      icon={ICONS[state]}
      iconClass={state === "read" ? "text-success" : undefined}
      failure={state === "failed" && { message: describeFailure(draft, error), action: "Read again", onRetry }}
    >
      {state === "unchecked" && isFactsOpen && "Figures, names, dates and credentials were checked. "}
      {UNDER_WAY[state] ?? draft.status.find(({ id }) => id === "meaning")?.message}
      {state === "unchecked" && !draft.reading && (
        <>
          {" "}
          <CheckingAdvice />
        </>
      )}
    </StatusLine>
  );
}
