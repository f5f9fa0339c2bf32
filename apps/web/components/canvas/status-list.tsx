import type { StatusItem } from "@sincerely/ai";
import type { Problem } from "@sincerely/core";
import { Button, buttonVariants } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { Check, CircleDot, Eye, Info } from "lucide-react";
import Link from "next/link";
import { useId } from "react";
import { StatusLine } from "../shell/status-line";

/** Where an open item is settled. One that is absent cannot be used just now. */
export type WaysForward = { openJob: () => void; editSubject: () => void; writeAgain: (() => void) | undefined };

/** The server holds the subject against the facts, and leaves its spelling to the browser. */
export function withSubjectSpelling(status: readonly StatusItem[], issues: readonly Problem[]): StatusItem[] {
  const slip = issues.find(({ rule }) => rule === "spelling" || rule === "name");
  return status.map((item) =>
    slip && item.id === "subject" && item.state !== "open"
      ? { id: "subject", state: "open", message: `Mend the subject line. “${slip.quote}”: ${slip.message}` }
      : item,
  );
}

const WAYS: Partial<Record<StatusItem["id"], { label: string; way: keyof WaysForward }>> = {
  subject: { label: "Edit the subject", way: "editSubject" },
  substance: { label: "Write another version", way: "writeAgain" },
  length: { label: "Add to it in the Job tab", way: "openJob" },
  instructions: { label: "Answer in the Job tab", way: "openJob" },
  reading: { label: "Open the Job tab", way: "openJob" },
};

const BUTTON = "mt-1 h-auto min-h-8 justify-self-start whitespace-normal py-1 text-left";

export function OpenItem({ item: { id, message }, ways }: { item: StatusItem; ways: WaysForward }) {
  const messageId = useId();
  const forward = WAYS[id];
  return (
    <li className="flex items-start gap-2.5 p-3">
      <CircleDot role="img" aria-label="Open" className="mt-0.5 size-4 shrink-0 text-warning" />
      <div className="wrap-anywhere grid min-w-0 flex-1 gap-1">
        <p id={messageId}>{message}</p>
        {id === "name" && (
          <Link href="/profile" className={cn(buttonVariants({ variant: "outline", size: "sm" }), BUTTON)}>
            Open Profile
          </Link>
        )}
        {forward && (
          <Button
            variant="outline"
            size="sm"
            className={BUTTON}
            aria-describedby={messageId}
            aria-disabled={!ways[forward.way]}
            onClick={ways[forward.way]}
          >
            {forward.label}
          </Button>
        )}
      </div>
    </li>
  );
}

/** What is not open, as quiet lines. Grammar and meaning have lines of their own, which follow the typing. */
export function StatusLines({ status, state }: { status: readonly StatusItem[]; state: "checked" | "unchecked" }) {
  return status
    .filter((item) => item.state === state && item.id !== "grammar" && item.id !== "meaning")
    .map(({ id, message }) => {
      const icon = state === "unchecked" ? Eye : id === "length" ? Info : Check;
      return (
        <StatusLine key={id} icon={icon} iconClass={icon === Check ? "text-success" : undefined}>
          {message}
        </StatusLine>
      );
    });
}
