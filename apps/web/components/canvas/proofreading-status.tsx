import { Button } from "@sincerely/ui/button";
import { CircleDashed, SpellCheck, SpellCheck2, TriangleAlert } from "lucide-react";
import type { Proofreading } from "@/lib/proofreading/draft-proofreader";

const WORDING = {
  checking: { Icon: CircleDashed, label: "Checking spelling and grammar…" },
  suggestions: { Icon: SpellCheck2, label: "Spelling and grammar checked, with suggestions" },
  verified: { Icon: SpellCheck, label: "Spelling and grammar verified" },
  capped: {
    Icon: SpellCheck2,
    label: "Proofreading stopped after two passes of a paragraph. Edit it to check it again",
  },
  failed: { Icon: TriangleAlert, label: "Could not check all of the spelling and grammar" },
};

/** Only a failure is announced: the rest would speak at every pause in typing. */
export function ProofreadingStatus({ status, onRetry }: { status: Proofreading["status"]; onRetry: () => void }) {
  const { Icon, label } = WORDING[status];
  const failed = status === "failed";
  return (
    <div className="flex min-h-6 items-center gap-2 px-1 text-muted-foreground text-xs">
      <Icon className={`size-4 shrink-0 ${failed ? "text-warning" : ""}`} />
      {!failed && <span>{label}</span>}
      <span aria-live="polite">{failed && label}</span>
      {failed && (
        <Button variant="link" className="h-6 px-0 text-xs" onClick={onRetry}>
          Check again
        </Button>
      )}
    </div>
  );
}
