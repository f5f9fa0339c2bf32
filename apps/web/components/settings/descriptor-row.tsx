import {
  applyNudge,
  type Descriptor,
  isScale,
  NUDGE_IDS,
  NUDGES,
  type Nudge,
  type WritingStyleSummary,
} from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { useRef } from "react";
import { ScaleBar } from "@/components/style/scale-bar";
import { DESCRIPTOR_NAMES, describe } from "@/components/style/wording";

type DescriptorRowProps = {
  descriptor: Descriptor;
  style: WritingStyleSummary;
  /** False while `style` only holds the defaults, which are not the user's and so are not shown. */
  known: boolean;
  overridden: boolean;
  onNudge: (nudge: Nudge) => void;
  onClear: () => void;
};

export function DescriptorRow({ descriptor, style, known, overridden, onNudge, onClear }: DescriptorRowProps) {
  const row = useRef<HTMLFieldSetElement>(null);
  const name = DESCRIPTOR_NAMES[descriptor];
  // At the end of its scale a nudge still pins a learned value. Once that is done it has nothing left to do.
  const isSpent = (nudge: Nudge) => overridden && applyNudge(style, nudge)[descriptor] === style[descriptor];

  function clear() {
    // The Clear button is about to go, and the keyboard's place should not go with it.
    row.current?.focus();
    onClear();
  }

  return (
    <fieldset
      ref={row}
      tabIndex={-1}
      aria-label={name}
      className="grid min-w-0 items-center gap-x-8 gap-y-2.5 py-3.5 outline-none sm:grid-cols-[1fr_19rem]"
    >
      <div className="grid gap-1.5">
        <div className="flex min-h-6 flex-wrap items-center gap-x-2 text-sm">
          <span className="text-muted-foreground">{name}</span>
          <span aria-live="polite" className={known ? "font-medium" : "text-muted-foreground italic"}>
            {known ? describe(style, descriptor) : "not learned yet"}
          </span>
          {overridden && (
            <span className="ml-auto flex items-center">
              <Badge>set by you</Badge>
              <Button variant="link" aria-label={`Clear ${name}`} className="h-6 pr-0 pl-2 text-xs" onClick={clear}>
                Clear
              </Button>
            </span>
          )}
        </div>
        {known && isScale(descriptor) && <ScaleBar style={style} scale={descriptor} />}
      </div>
      <div className="grid grid-cols-2 gap-2">
        {NUDGE_IDS.filter((nudge) => NUDGES[nudge].descriptor === descriptor).map((nudge) => (
          <Button
            key={nudge}
            variant="outline"
            size="sm"
            className="px-1 max-[23rem]:text-xs"
            aria-disabled={isSpent(nudge)}
            onClick={() => isSpent(nudge) || onNudge(nudge)}
          >
            {NUDGES[nudge].label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
