import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps } from "react";
import { cn } from "./lib/utils";

const alertVariants = cva(
  "grid w-full items-start gap-y-1 rounded-lg border px-3.5 py-3 text-foreground text-sm has-[>svg]:grid-cols-[1rem_1fr] has-[>svg]:gap-x-2.5 [&>svg~*]:col-start-2 [&>svg]:mt-0.5 [&>svg]:size-4",
  {
    variants: {
      variant: {
        default: "bg-muted [&>svg]:text-primary",
        destructive: "border-destructive/40 bg-destructive/8 [&>svg]:text-destructive",
        warning: "border-warning/40 bg-warning/8 [&>svg]:text-warning",
        success: "border-success/40 bg-success/8 [&>svg]:text-success",
      },
    },
    defaultVariants: { variant: "default" },
  },
);

/** Holds an optional icon, then elements such as `AlertTitle` and `AlertDescription`. Only a failure interrupts a screen reader. */
export function Alert({ className, variant, ...props }: ComponentProps<"div"> & VariantProps<typeof alertVariants>) {
  const role = variant === "destructive" ? "alert" : "status";
  return <div role={role} className={cn(alertVariants({ variant }), className)} {...props} />;
}

export function AlertTitle({ className, ...props }: ComponentProps<"div">) {
  return <div className={cn("font-semibold", className)} {...props} />;
}

export function AlertDescription({ className, ...props }: ComponentProps<"div">) {
  return <div className={cn("wrap-anywhere min-w-0", className)} {...props} />;
}
