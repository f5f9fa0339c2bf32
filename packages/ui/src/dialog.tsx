"use client";

import { type ComponentProps, createContext, type ReactNode, use, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button";
import { cn } from "./lib/utils";

type DialogProps = { open: boolean; onOpenChange: (open: boolean) => void; children: ReactNode };

const DialogContext = createContext<{ id: string; close: () => void } | null>(null);

function useDialog() {
  const dialog = use(DialogContext);
  if (!dialog) throw new Error("A dialog's parts must be inside <Dialog>.");
  return dialog;
}

/** A modal on the native element. Its children exist only while it is open, so their state goes when it closes. */
export function Dialog({ open, onOpenChange, children }: DialogProps) {
  const id = useId();
  if (!open) return null;
  return <DialogContext value={{ id, close: () => onOpenChange(false) }}>{children}</DialogContext>;
}

/** Escape and the corner button close it. A click outside does not, since that would throw away what was typed. */
export function DialogContent({ className, children, ...props }: ComponentProps<"dialog">) {
  const { id, close } = useDialog();
  const ref = useRef<HTMLDialogElement>(null);

  // Closing while the element is still in the page lets the browser hand focus back to where it was.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-description`}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) close();
      }}
      className={cn(
        "m-auto max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] max-w-lg flex-col gap-4 overflow-y-auto whitespace-normal rounded-xl border bg-popover p-5 text-left text-popover-foreground shadow-xl backdrop:bg-black/45 open:flex sm:p-6",
        className,
      )}
      {...props}
    >
      {children}
      <Button variant="ghost" size="icon-sm" aria-label="Close" className="absolute top-3 right-3" onClick={close}>
        <svg aria-hidden="true" viewBox="0 0 24 24" stroke="currentColor" strokeWidth="2" strokeLinecap="round">
          <path d="M6 6l12 12M18 6L6 18" />
        </svg>
      </Button>
    </dialog>
  );
}

export function DialogHeader({ className, ...props }: ComponentProps<"div">) {
  return <div className={cn("grid gap-1.5 pr-7", className)} {...props} />;
}

export function DialogTitle({ className, ...props }: ComponentProps<"h2">) {
  const { id } = useDialog();
  return (
    <h2
      id={`${id}-title`}
      className={cn("wrap-anywhere font-semibold font-serif text-xl leading-tight", className)}
      {...props}
    />
  );
}

export function DialogDescription({ className, ...props }: ComponentProps<"p">) {
  const { id } = useDialog();
  return <p id={`${id}-description`} className={cn("text-muted-foreground text-sm", className)} {...props} />;
}

export function DialogFooter({ className, ...props }: ComponentProps<"div">) {
  return <div className={cn("flex flex-wrap items-center justify-end gap-2", className)} {...props} />;
}
