import type { Saving } from "@sincerely/ai/answers";
import { BookMarked } from "lucide-react";
import Link from "next/link";
import useSWR from "swr";
import { api } from "@/lib/api-client";

const NOT_SAVED = {
  "about-employer": "This answer is about this employer, so it is not saved for other forms.",
  "too-long": "This answer is too long to save for other forms.",
  full: "This answer is not saved for other forms, because your saved answers are full.",
};

function describe(saving: Saving): string {
  if (saving.state !== "saved") return NOT_SAVED[saving.state];
  const saved = `Saved for the next form that asks this${saving.replaces ? ", in place of your earlier answer" : ""}.`;
  return saving.leftOut.length > 0
    ? `${saved} Left out, as it is about this employer: “${saving.leftOut.join(" ")}”`
    : saved;
}

/** What became of the answer that was just approved. `approvedAt` tells one approval from the next. */
export function SavedAnswerLine({ draftId, approvedAt }: { draftId: string; approvedAt: string }) {
  const load = () => api<{ saving: Saving | null }>(`/api/drafts/${draftId}/answer`);
  const saving = useSWR(["saving", draftId, approvedAt], load).data?.saving;
  return (
    <div aria-live="polite" className="empty:absolute">
      {saving && (
        <p className="wrap-anywhere flex gap-2 rounded-lg bg-muted p-3 text-sm">
          <BookMarked className="mt-0.5 size-4 shrink-0 text-muted-foreground" />
          <span>
            {describe(saving)}{" "}
            {(saving.state === "saved" || saving.state === "full") && (
              <Link href="/profile#answers" className="text-primary underline underline-offset-2">
                See your saved answers
              </Link>
            )}
          </span>
        </p>
      )}
    </div>
  );
}
