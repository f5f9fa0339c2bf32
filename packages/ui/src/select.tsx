import type { ComponentProps } from "react";
import { FIELD_CLASSES } from "./lib/field";
import { cn } from "./lib/utils";

/** The browser's own select: give it `<option>` children and `onChange`. */
export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <select className={cn(FIELD_CLASSES, "select-arrow h-9 cursor-pointer truncate pr-8", className)} {...props} />
  );
}
