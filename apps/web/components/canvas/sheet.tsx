import { cn } from "@sincerely/ui/lib/utils";
import type { ComponentProps } from "react";

/** A sheet of paper, and the type that a draft is set in. */
export function Sheet({ className, ...props }: ComponentProps<"div">) {
  return (
    <div
      className={cn(
        "wrap-anywhere whitespace-pre-wrap rounded-sm border bg-paper @xl:px-14 px-5 @xl:py-12 py-7 font-serif text-[1.0625rem] leading-[1.65] shadow-[0_1px_2px_rgb(0_0_0/0.05),0_12px_32px_-12px_rgb(60_40_10/0.16)]",
        className,
      )}
      {...props}
    />
  );
}

/** The scrolling surface that a sheet lies on. */
export function Desk({ children }: Pick<ComponentProps<"div">, "children">) {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-[47rem] flex-col gap-4 @xl:px-8 px-3 pt-4 pb-8">{children}</div>
    </div>
  );
}
