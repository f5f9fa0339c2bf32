import { Input } from "@sincerely/ui/input";
import { useState } from "react";
import type { FactJson } from "@/lib/api-types";
import { placeOf } from "../../editor/problem-wording";
import { showFact } from "../../profile/date-text";
import { Modal } from "../../shell/modal";

type Props = { requirement: string; facts: FactJson[]; onPick: (fact: FactJson) => void; onClose: () => void };

/** All of the user's facts, to name the one that shows a requirement. */
export function LinePicker({ requirement, facts, onPick, onClose }: Props) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = facts.filter((fact) => {
    const shown = `${showFact(fact)} ${placeOf(fact)}`.toLowerCase();
    return words.every((word) => shown.includes(word));
  });

  return (
    <Modal title="Which line shows this?" description={requirement} className="h-[40rem] max-w-2xl" onClose={onClose}>
      <Input
        type="search"
        aria-label="Search your lines"
        placeholder="Search your lines"
        className="shrink-0"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul className="min-h-0 divide-y overflow-y-auto rounded-xl border text-sm empty:hidden">
        {found.map((fact) => (
          <li key={fact.id}>
            <button
              type="button"
              className="grid w-full cursor-pointer gap-0.5 px-3 py-2 text-left -outline-offset-2 hover:bg-muted"
              onClick={() => onPick(fact)}
            >
              {showFact(fact)} <span className="text-muted-foreground text-xs">{placeOf(fact)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="text-muted-foreground text-sm empty:sr-only">
        {found.length === 0 &&
          "No line has those words. To say it in your own, close this and choose “I do have this”."}
      </p>
    </Modal>
  );
}
