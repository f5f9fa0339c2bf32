import { CircleDashed, SpellCheck, SpellCheck2 } from "lucide-react";
import type { Proofreading } from "@/lib/proofreading/draft-proofreader";
import { StatusLine } from "../shell/status-line";

const WORDING = {
  checking: { icon: CircleDashed, label: "Checking spelling and grammar…" },
  suggestions: { icon: SpellCheck2, label: "Spelling and grammar checked, with suggestions" },
  verified: { icon: SpellCheck, label: "Spelling and grammar verified" },
  capped: {
    icon: SpellCheck2,
    label: "Proofreading stopped after two passes of a paragraph. Edit it to check it again",
  },
  failed: { icon: SpellCheck2, label: "Could not check all of the spelling and grammar" },
};

export function ProofreadingStatus({ status, onRetry }: { status: Proofreading["status"]; onRetry: () => void }) {
  const { icon, label } = WORDING[status];
  return (
    <StatusLine icon={icon} failure={status === "failed" && { message: label, action: "Check again", onRetry }}>
      {label}
    </StatusLine>
  );
}
