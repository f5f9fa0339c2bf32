import type { ScaleDescriptor, WritingStyleSummary } from "@sincerely/core";
import { DESCRIPTOR_NAMES, describe } from "./wording";

export function ScaleBar({ style, scale }: { style: WritingStyleSummary; scale: ScaleDescriptor }) {
  const percent = Math.round(style[scale] * 100);
  return (
    <div className="relative">
      {/* Browsers disagree on how to style a meter, so it is there for screen readers and drawn separately. */}
      <meter
        className="sr-only"
        aria-label={DESCRIPTOR_NAMES[scale]}
        aria-valuetext={`${describe(style, scale)}, ${percent}%`}
        max={100}
        value={percent}
      />
      <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-accent">
        <div
          className="h-full min-w-1.5 rounded-full bg-primary motion-safe:transition-[width]"
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
