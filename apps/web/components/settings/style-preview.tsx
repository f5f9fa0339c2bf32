import { previewParagraph } from "@sincerely/composer/preview";
import type { Habits, WritingStyleSummary } from "@sincerely/core";

/** Where the screen has room, it stays in view beside whichever nudge is pressed. */
export function StylePreview({ style, habits }: { style: WritingStyleSummary; habits: Habits }) {
  return (
    <figure
      aria-label="Preview"
      className="bottom-0 bg-linear-to-t from-[calc(100%-1rem)] from-card pt-4 pb-3 [@media(min-height:40rem)]:sticky"
    >
      <div className="grid gap-1.5 rounded-lg border bg-background px-4 py-3 shadow-sm">
        <figcaption className="text-muted-foreground text-xs">How you would sound, in a made-up example</figcaption>
        <p aria-live="polite" className="whitespace-pre-line font-serif text-sm sm:text-base">
          {previewParagraph(style, habits)}
        </p>
      </div>
    </figure>
  );
}
