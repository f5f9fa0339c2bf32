import type { ReactNode } from "react";

// The parts of a dialog that lists texts beside the chosen one.

type ChoiceProps = { chosen: boolean; onChoose: () => void; children: ReactNode };

export function Choice({ chosen, onChoose, children }: ChoiceProps) {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onChoose}
      className="grid w-full cursor-pointer gap-0.5 rounded-lg border border-transparent px-3 py-2 text-left outline-offset-0 hover:bg-muted aria-pressed:border-input aria-pressed:bg-muted"
    >
      {children}
    </button>
  );
}

export function Preview({ label, children }: { label: string; children: ReactNode }) {
  return (
    <article
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="wrap-anywhere min-h-0 flex-1 overflow-y-auto whitespace-pre-wrap rounded-sm border bg-paper p-5 font-serif leading-relaxed sm:p-8"
    >
      {children}
    </article>
  );
}
