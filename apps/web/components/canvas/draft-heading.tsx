import { Button } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { ShieldCheck } from "lucide-react";
import type { DraftJson } from "@/lib/api-types";
import { isAdvice } from "../editor/problem-wording";
import { countToCheck, describeWriter } from "../workspace/wording";
import { describeNearness } from "./voice-nearness";

type Props = { draft: DraftJson; origins: DraftJson["origins"]; onShowChecks: () => void; onShowVoice: () => void };

const LINK = "h-6 gap-1 px-0 font-normal text-muted-foreground text-xs has-[>svg]:px-0";

/** Above the sheet: what it answers, who wrote it, and the verdict of the checks that a long draft pushes out of sight. */
export function DraftHeading({ draft, origins, onShowChecks, onShowVoice }: Props) {
  const { problems, notices, voice } = draft.check;
  return (
    <>
      {draft.question && (
        <h3 className="wrap-anywhere font-medium font-serif text-lg leading-snug">{draft.question}</h3>
      )}
      <div className="-my-2 flex min-h-8 flex-wrap items-center gap-x-3 text-xs">
        <p className="wrap-anywhere mr-auto text-muted-foreground">
          Version {draft.version} ·{" "}
          {draft.cause === "reused" ? "From an earlier letter" : `Written by ${describeWriter(draft.writer)}`}
          {origins.some(({ origin }) => origin !== "writer") && ", edited by you"}
        </p>
        <div className="flex gap-3">
          {voice && (
            <Button variant="link" className={LINK} onClick={onShowVoice}>
              {describeNearness(voice.nearness)}
            </Button>
          )}
          <Button
            variant="link"
            className={cn(LINK, !problems.every(isAdvice) && "font-medium text-warning")}
            onClick={onShowChecks}
          >
            {problems.length === 0 && notices.length === 0 && <ShieldCheck className="size-3.5 text-success" />}
            {problems.length > 0 ? countToCheck(problems.length) : "No problems found"}
          </Button>
        </div>
      </div>
    </>
  );
}
