import type { ComponentProps } from "react";
import { FIELD_CLASSES } from "./lib/field";
import { cn } from "./lib/utils";

/** Grows with its text where the browser can; cap it with a `max-h-*` class. */
export function Textarea({ className, ...props }: ComponentProps<"textarea">) {
  return <textarea className={cn(FIELD_CLASSES, "field-sizing-content block min-h-16 py-2", className)} {...props} />;
}
