"use client";

import { type ComponentProps, useId } from "react";
import { Input } from "./input";
import { Label } from "./label";
import { cn } from "./lib/utils";
import { Select } from "./select";

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string; error?: string };

/** An input tied to its label, and to a hint that an error replaces. */
export function Field({ label, hint, error, className, ...props }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={cn("grid content-start gap-1.5", className)}>
      <Label htmlFor={id}>{label}</Label>
      <Input id={id} aria-describedby={note && `${id}-note`} aria-invalid={Boolean(error)} {...props} />
      {note && (
        <p id={`${id}-note`} className={cn("text-xs", error ? "text-destructive" : "text-muted-foreground")}>
          {note}
        </p>
      )}
    </div>
  );
}

type SelectFieldProps = ComponentProps<"select"> & { label: string };

/** A select tied to its label. */
export function SelectField({ label, ...props }: SelectFieldProps) {
  const id = useId();
  return (
    <div className="grid content-start gap-1.5">
      <Label htmlFor={id}>{label}</Label>
      <Select id={id} {...props} />
    </div>
  );
}
