import type { ComponentProps } from "react";
import { FIELD_CLASSES } from "./lib/field";
import { cn } from "./lib/utils";

export function Input({ className, ...props }: ComponentProps<"input">) {
  return <input className={cn(FIELD_CLASSES, "h-9", className)} {...props} />;
}
