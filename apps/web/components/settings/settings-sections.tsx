"use client";

import { buttonVariants } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { type MouseEvent, type ReactNode, useEffect } from "react";

type Section = { id: string; label: string; card: ReactNode };

const USER_MOVES = ["wheel", "pointerdown", "keydown"];

function goTo(section: HTMLElement | null) {
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** The cards grow as they load, so the one named in the address is held in view until the user takes over. */
function holdLinkedSection() {
  const section = document.getElementById(window.location.hash.slice(1));
  if (!section) return;
  const growth = new ResizeObserver(() => goTo(section));
  const release = () => {
    growth.disconnect();
    for (const move of USER_MOVES) window.removeEventListener(move, release);
  };
  growth.observe(document.body);
  for (const move of USER_MOVES) window.addEventListener(move, release);
  return release;
}

/** The cards, under a row of links to them. */
export function SettingsSections({ sections }: { sections: Section[] }) {
  useEffect(holdLinkedSection, []);

  function jump(event: MouseEvent, id: string) {
    // Without an entry in the history, Back still leads to the draft.
    event.preventDefault();
    goTo(document.getElementById(id));
  }

  return (
    <>
      <nav aria-label="On this page" className="flex flex-wrap gap-1.5">
        {sections.map(({ id, label }) => (
          <a
            key={id}
            href={`#${id}`}
            onClick={(event) => jump(event, id)}
            className={cn(buttonVariants({ variant: "outline", size: "sm" }), "rounded-full font-normal")}
          >
            {label}
          </a>
        ))}
      </nav>
      {sections.map(({ id, card }) => (
        <div key={id} id={id} tabIndex={-1} className="scroll-mt-4 outline-none">
          {card}
        </div>
      ))}
    </>
  );
}
