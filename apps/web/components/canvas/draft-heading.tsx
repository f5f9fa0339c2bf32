import { Button } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import type { DraftJson } from "@/lib/api-types";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import { describeWriter } from "../application/wording";
import { isAdvice } from "../editor/problem-wording";
import { stillOpen } from "./revision/readiness";
import { Standing } from "./standing";
import { describeNearness } from "./voice-nearness";

type Props = {
  draft: DraftJson;
  origins: DraftJson["origins"];
  meaning: MeaningState;
  /** The status is under the sheet for now, and there is only ever one. */
  revising: boolean;
  onShowChecks: () => void;
  onShowVoice: () => void;
  onGetReady: () => void;
};

function describeAuthors({ cause, writer }: DraftJson, origins: DraftJson["origins"]): string {
  const pasted = writer === "pasted";
  const written = pasted ? "Pasted by you" : `Written by ${describeWriter(writer)}`;
  const edited = !pasted && origins.some(({ origin }) => origin !== "writer" && origin !== "patch");
  const revised = cause === "revised" || origins.some(({ origin }) => origin === "patch");
  return (
    (cause === "reused" ? "From an earlier letter" : written) +
    (edited ? ", edited by you" : revised ? ", revised" : "")
  );
}

const LINK = "h-6 gap-1 px-0 font-normal text-muted-foreground text-xs has-[>svg]:px-0";

/** Above the sheet: what it answers, who wrote it, and the verdict of the checks that a long draft pushes out of sight. */
export function DraftHeading({ draft, origins, meaning, revising, onShowChecks, onShowVoice, onGetReady }: Props) {
  const { problems, voice } = draft.check;
  const open = stillOpen(draft.status).length;
  return (
    <>
      {draft.question && (
        <h3 className="wrap-anywhere font-medium font-serif text-lg leading-snug">{draft.question}</h3>
      )}
      <div className="-my-2 flex min-h-8 flex-wrap items-center gap-x-3 text-xs">
        <p className="wrap-anywhere mr-auto text-muted-foreground">
          Version {draft.version} · {describeAuthors(draft, origins)}
        </p>
        <div className="flex min-h-8 flex-wrap items-center gap-x-3">
          {voice && (
            <Button variant="link" className={LINK} onClick={onShowVoice}>
              {describeNearness(voice.nearness)}
            </Button>
          )}
          {!revising && (
            <>
              <Button
                variant="link"
                className={cn(LINK, (open > 0 || !problems.every(isAdvice)) && "font-medium text-warning")}
                onClick={onShowChecks}
              >
                <Standing check={draft.check} status={draft.status} meaning={meaning} />
              </Button>
              <Button variant="outline" size="sm" className="h-7 px-2.5 text-xs" onClick={onGetReady}>
                Get it ready
              </Button>
            </>
          )}
        </div>
      </div>
    </>
  );
}
