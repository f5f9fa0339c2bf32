import { Field } from "@sincerely/ui/field";
import { cn } from "@sincerely/ui/lib/utils";
import type { ComponentProps } from "react";

const MARKED =
  "[&>input]:border-warning [&>input]:border-dashed [&>input]:bg-warning/8 [&>p]:font-medium [&>p]:text-warning";

/** A field for a name, which says so when the reader is unsure of it. */
export function NameField({
  doubtful,
  className,
  hint,
  ...props
}: ComponentProps<typeof Field> & { doubtful?: boolean }) {
  const doubt = props.value ? "May be misread. Check it." : "Not found. Add it if there is one.";
  return (
    <Field
      {...props}
      data-doubtful={doubtful || undefined}
      hint={doubtful ? doubt : hint}
      className={cn(className, doubtful && MARKED)}
    />
  );
}
