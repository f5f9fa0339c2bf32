import { cn } from "@sincerely/ui/lib/utils";

export function Wordmark({ className }: { className?: string }) {
  return (
    <span className={cn("font-semibold font-serif text-xl tracking-tight", className)}>
      Sincerely
      <span aria-hidden className="text-primary">
        ,
      </span>
    </span>
  );
}
