import type { ComponentProps } from "react";
import { cn } from "./lib/utils";

type SwitchProps = ComponentProps<"button"> & { checked: boolean; onCheckedChange: (checked: boolean) => void };

export function Switch({ checked, onCheckedChange, className, ...props }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      className={cn(
        "group h-6 w-11 shrink-0 cursor-pointer rounded-full border-2 border-transparent bg-input disabled:cursor-not-allowed disabled:opacity-50 aria-checked:bg-primary motion-safe:transition-colors",
        className,
      )}
      onClick={() => onCheckedChange(!checked)}
      {...props}
    >
      <span className="block size-5 rounded-full border border-transparent bg-card group-aria-checked:translate-x-5 motion-safe:transition-transform" />
    </button>
  );
}
