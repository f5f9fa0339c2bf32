import type { ComponentProps } from "react";
import { cn } from "./lib/utils";

/** Decoration only: put words beside it that say what is happening. */
export function Spinner({ className, ...props }: ComponentProps<"svg">) {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" fill="none" className={cn("size-4 animate-spin", className)} {...props}>
      <path d="M21 12a9 9 0 1 1-9-9" stroke="currentColor" strokeWidth="2.5" strokeLinecap="round" />
    </svg>
  );
}
