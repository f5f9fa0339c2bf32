import { Button } from "@sincerely/ui/button";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";

type MenuItem = { label: string; disabled?: boolean; choose: () => void };

const itemsIn = (menu: HTMLElement | null) => [...(menu?.querySelectorAll<HTMLElement>('[role="menuitem"]') ?? [])];

/** A button that opens a list of actions under it. */
export function Menu({ label, items, children }: { label: string; items: MenuItem[]; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open) itemsIn(menu.current)[0]?.focus();
  }, [open]);

  function close() {
    button.current?.focus();
    setOpen(false);
  }

  function handleKey(event: KeyboardEvent) {
    if (event.key === "Escape" || event.key === "Tab") return close();
    const all = itemsIn(menu.current);
    const current = all.findIndex((item) => item.matches(":focus"));
    const target = { ArrowUp: current - 1, ArrowDown: (current + 1) % all.length, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    all.at(target)?.focus();
  }

  return (
    <div className="relative -mr-2 shrink-0">
      <Button
        ref={button}
        variant="ghost"
        size="sm"
        className="text-muted-foreground"
        aria-haspopup="menu"
        aria-expanded={open}
        // Taking the focus would close the menu, and the click would then open it again.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (open ? close() : setOpen(true))}
      >
        {children}
      </Button>
      {open && (
        <div
          ref={menu}
          role="menu"
          tabIndex={-1}
          aria-label={label}
          onKeyDown={handleKey}
          onBlur={({ currentTarget, relatedTarget }) => !currentTarget.contains(relatedTarget) && setOpen(false)}
          className="absolute top-full right-2 z-20 mt-1 grid w-max rounded-lg border bg-popover p-1 text-popover-foreground text-sm shadow-lg outline-none"
        >
          {items.map(({ label, disabled, choose }) => (
            <button
              key={label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              aria-disabled={disabled}
              onClick={() => {
                if (disabled) return;
                close();
                choose();
              }}
              className="cursor-pointer rounded-md px-3 py-2 text-left -outline-offset-2 hover:bg-muted focus-visible:bg-muted aria-disabled:cursor-default aria-disabled:opacity-50"
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
