import { CircleDashed, Eye } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { readRequirements } from "@/hooks/use-application";
import { errorMessage } from "@/lib/api-client";
import type { ApplicationJson } from "@/lib/api-types";
import { MatchingAdvice } from "../../shell/reader-advice";
import { StatusLine } from "../../shell/status-line";
import { useRequest } from "../../shell/use-request";

const BY_WORDING = "Lines were matched by wording only";

/** Has the requirements read for meaning when they wait for it, and says what the list goes by meanwhile. */
export function ReadingStatus({ application, inView }: { application: ApplicationJson; inView: boolean }) {
  const { id, requirements, requirementsRead } = application;
  const { run, pending, error } = useRequest();
  const line = useRef<HTMLDivElement>(null);
  const read = () => run(() => readRequirements(id));

  // After a failure only the user asks again.
  const isDue = inView && requirementsRead === "pending" && !pending && !error;
  const readNow = useEffectEvent(read);
  useEffect(() => {
    if (isDue) void readNow();
  }, [isDue]);

  function retry() {
    line.current?.closest("section")?.focus({ preventScroll: true });
    void read();
  }

  if (requirementsRead === "meaning" || requirements.length === 0) return null;
  const isReading = pending || requirementsRead === "pending";
  return (
    <div ref={line}>
      <StatusLine
        icon={isReading ? CircleDashed : Eye}
        iconClass={isReading ? "motion-safe:animate-spin" : undefined}
        failure={
          error !== null && { message: `${BY_WORDING}. ${errorMessage(error)}`, action: "Read again", onRetry: retry }
        }
      >
        {isReading ? (
          "Reading your resume for meaning. This list may change…"
        ) : (
          <>
            {BY_WORDING}, so one that says it in other words may be missed. <MatchingAdvice />
          </>
        )}
      </StatusLine>
    </div>
  );
}
