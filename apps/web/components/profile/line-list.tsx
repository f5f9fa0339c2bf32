"use client";

import type { Fact } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Textarea } from "@sincerely/ui/textarea";
import { Plus, X } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { FactWordings } from "./kept-wording";
import { type Line, newLine, replaceRow, withoutRow } from "./resume-form";
import { lineKeys } from "./use-wordings";

type LineListProps = {
  /** What one line is called, such as "achievement". */
  noun: string;
  lines: Line[];
  /** The job that the lines belong to. */
  position?: Fact["position"];
  onChange: (lines: Line[], removed?: string) => void;
};

export function LineList({ noun, lines, position, onChange }: LineListProps) {
  const [addedKey, setAddedKey] = useState<number>();
  const addButton = useRef<HTMLButtonElement>(null);

  function addAt(index: number) {
    const line = newLine();
    setAddedKey(line.key);
    onChange(lines.toSpliced(index, 0, line));
  }

  function addOnEnter(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    addAt(index + 1);
  }

  function remove(line: Line) {
    addButton.current?.focus({ preventScroll: true });
    onChange(withoutRow(lines, line), line.text.trim() || undefined);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      {lines.map((line, index) => (
        <div key={line.key}>
          <div className="flex items-start gap-1">
            <Textarea
              aria-label={`${noun} ${index + 1}`}
              autoFocus={line.key === addedKey}
              rows={2}
              className="min-h-9 resize-none py-1.75"
              value={line.text}
              onChange={(event) => onChange(replaceRow(lines, { ...line, text: event.target.value }))}
              onKeyDown={(event) => addOnEnter(event, index)}
            />
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove ${noun} ${index + 1}`}
              className="text-muted-foreground"
              onClick={() => remove(line)}
            >
              <X />
            </Button>
          </div>
          <div className="sm:pr-10 pl-3">
            <FactWordings keys={lineKeys(line.text, position)} />
          </div>
        </div>
      ))}
      <Button
        ref={addButton}
        variant="ghost"
        size="sm"
        className="-ml-2 w-fit px-2 text-primary"
        onClick={() => addAt(lines.length)}
      >
        <Plus />
        Add {noun}
      </Button>
    </div>
  );
}
