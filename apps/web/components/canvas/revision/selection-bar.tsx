import { Button } from "@sincerely/ui/button";
import { Input } from "@sincerely/ui/input";
import { ArrowRight } from "lucide-react";
import { useState } from "react";

const ASKS = {
  Shorter: "Make it shorter",
  "Less formal": "Make it less formal",
  "Sound like me": "Make it sound like me",
  Remove: "Remove this",
};
// What the server takes.
const MAX_ASK_CHARACTERS = 1000;

type Props = { onAsk: (ask: string) => void; onLeave: () => void };

/** Follows the editor in the page, so Tab reaches it from a selection. Escape goes back. */
export function SelectionBar({ onAsk, onLeave }: Props) {
  const [ask, setAsk] = useState("");
  return (
    // It takes no room, so that nothing moves when text is selected.
    <div className="sticky bottom-3 z-10 -mt-4 flex h-0 items-end justify-center">
      <form
        aria-label="Change the selection"
        className="flex translate-y-2 flex-wrap items-center justify-center gap-0.5 rounded-xl border bg-popover p-1 shadow-lg"
        onKeyDown={({ key }) => key === "Escape" && onLeave()}
        onSubmit={(event) => {
          event.preventDefault();
          if (ask.trim()) onAsk(ask.trim());
        }}
      >
        {Object.entries(ASKS).map(([label, words]) => (
          <Button key={label} variant="ghost" size="sm" className="px-2 text-[0.8125rem]" onClick={() => onAsk(words)}>
            {label}
          </Button>
        ))}
        <div className="flex flex-1 basis-52 gap-0.5">
          <Input
            aria-label="Ask for another change"
            placeholder="Or ask for a change"
            className="h-8"
            maxLength={MAX_ASK_CHARACTERS}
            value={ask}
            onChange={({ target }) => setAsk(target.value)}
          />
          <Button type="submit" variant="ghost" size="icon-sm" aria-label="Ask" aria-disabled={!ask.trim()}>
            <ArrowRight />
          </Button>
        </div>
      </form>
    </div>
  );
}
