import type { Progress } from "@sincerely/revise";
import { Spinner } from "@sincerely/ui/spinner";

const STAGES: Record<Progress["stage"], string> = {
  ask: "Making your change",
  verify: "Mending facts and form",
  audit: "Going over the wording",
};

export function RevisionProgress({ progress }: { progress: Progress | null }) {
  const count = progress && progress.total > 1 && `, ${progress.done + 1} of ${progress.total}`;
  return (
    <span className="flex items-center gap-2 text-muted-foreground">
      <Spinner /> {progress ? STAGES[progress.stage] : "Checking your draft"}
      {count}
      {progress && progress.round > 1 && ` (round ${progress.round})`}…
    </span>
  );
}
