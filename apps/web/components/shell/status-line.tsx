import { Button } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

type Props = {
  icon: LucideIcon;
  iconClass?: string;
  /** Said in place of the line. */
  failure?: { message: string; action: string; onRetry: () => void } | false;
  children: ReactNode;
};

/** How one check stands. Only a failure is announced: the rest would speak at every pause in typing. */
export function StatusLine({ icon, iconClass, failure, children }: Props) {
  const Icon = failure ? TriangleAlert : icon;
  return (
    <div className="flex gap-2 px-1 py-1 text-muted-foreground text-xs">
      <Icon className={cn("size-4 shrink-0", failure ? "text-warning" : iconClass)} />
      <p>
        {!failure && children}
        <span aria-live="polite">{failure ? failure.message : null}</span>{" "}
        {failure && (
          <Button variant="link" className="-my-1 h-6 px-0 text-xs" onClick={failure.onRetry}>
            {failure.action}
          </Button>
        )}
      </p>
    </div>
  );
}
