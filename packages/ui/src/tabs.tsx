"use client";

import { type ComponentProps, createContext, type KeyboardEvent, use, useId } from "react";
import { cn } from "./lib/utils";

type Selection = { value: string; onValueChange: (value: string) => void };

const TabsContext = createContext<(Selection & { id: string }) | null>(null);

function useTabs() {
  const tabs = use(TabsContext);
  if (!tabs) throw new Error("A tab's parts must be inside <Tabs>.");
  return tabs;
}

export function Tabs({ value, onValueChange, className, ...props }: ComponentProps<"div"> & Selection) {
  const id = useId();
  return (
    <TabsContext value={{ id, value, onValueChange }}>
      <div className={cn("flex flex-col gap-2", className)} {...props} />
    </TabsContext>
  );
}

function moveBetweenTabs(event: KeyboardEvent<HTMLDivElement>) {
  const tabs = [...event.currentTarget.querySelectorAll<HTMLElement>('[role="tab"]:not(:disabled)')];
  const current = tabs.findIndex((tab) => tab.matches(":focus"));
  const target = { ArrowLeft: current - 1, ArrowRight: (current + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (current < 0 || target === undefined) return;
  event.preventDefault();
  tabs.at(target)?.focus();
  tabs.at(target)?.click();
}

export function TabsList({ className, ...props }: ComponentProps<"div">) {
  return (
    <div
      role="tablist"
      onKeyDown={moveBetweenTabs}
      className={cn(
        "inline-flex w-fit max-w-full items-center gap-0.5 overflow-x-auto rounded-lg bg-secondary p-1",
        className,
      )}
      {...props}
    />
  );
}

export function TabsTrigger({ value, className, ...props }: ComponentProps<"button"> & { value: string }) {
  const tabs = useTabs();
  const selected = tabs.value === value;
  return (
    <button
      type="button"
      role="tab"
      id={`${tabs.id}-tab-${value}`}
      aria-selected={selected}
      aria-controls={selected ? `${tabs.id}-panel-${value}` : undefined}
      tabIndex={selected ? 0 : -1}
      data-state={selected ? "active" : "inactive"}
      onClick={() => tabs.onValueChange(value)}
      className={cn(
        "inline-flex h-7 flex-1 cursor-pointer items-center justify-center gap-1.5 whitespace-nowrap rounded-md border border-transparent px-3 font-medium text-muted-foreground text-sm hover:text-foreground focus-visible:outline-offset-0 disabled:opacity-50 aria-selected:border-input aria-selected:bg-card aria-selected:text-foreground [&_svg]:size-4",
        className,
      )}
      {...props}
    />
  );
}

type TabsContentProps = ComponentProps<"div"> & {
  value: string;
  /** Keeps the panel and its state while another tab is chosen. Hide it with `data-[state=inactive]:hidden`. */
  forceMount?: boolean;
};

export function TabsContent({ value, forceMount, ...props }: TabsContentProps) {
  const tabs = useTabs();
  const selected = tabs.value === value;
  if (!selected && !forceMount) return null;
  return (
    <div
      role="tabpanel"
      id={`${tabs.id}-panel-${value}`}
      aria-labelledby={`${tabs.id}-tab-${value}`}
      data-state={selected ? "active" : "inactive"}
      {...props}
    />
  );
}
