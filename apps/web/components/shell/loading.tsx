import { Skeleton } from "@sincerely/ui/skeleton";
import { RequestError } from "./request-error";

/** Stands in for something that has not arrived, or says why it did not. */
export function Loading({ what, error, onRetry }: { what: string; error: unknown; onRetry: () => void }) {
  if (error) return <RequestError title={`Could not load ${what}`} error={error} onRetry={onRetry} />;
  return (
    <div role="status" aria-label={`Loading ${what}`} className="grid gap-3">
      <Skeleton className="h-9 w-2/3" />
      <Skeleton className="h-24" />
    </div>
  );
}
