import type { OfferView } from "@sincerely/ai/keeping";
import { Button } from "@sincerely/ui/button";
import { Card, CardContent, CardDescription, CardHeader, CardTitle } from "@sincerely/ui/card";
import { Check, X } from "lucide-react";
import Link from "next/link";
import { useEffect, useId, useRef } from "react";
import { usePreferences } from "@/hooks/use-preferences";
import { AlwaysKeep } from "../keeping/always-keep";
import { CutList } from "../keeping/cut-list";
import { hasSlots, PART_LABELS, WordingText } from "../keeping/wording-text";
import { showFact } from "../profile/date-text";
import { RequestError } from "../shell/request-error";
import { useOffers } from "./use-offers";

const DOUBTS: Record<NonNullable<OfferView["doubt"]>, string> = {
  employer: "May be about this employer only.",
  pasted: "You pasted this, so it may not be your own.",
  suggested: "This came from a suggestion.",
  unsupported: "Says something that your facts do not.",
};

type Props = { draftId: string; onClose: () => void };

/** What the user wrote in the draft just approved that would serve again, and what their cuts have stopped. */
export function KeepWordingCard({ draftId, onClose }: Props) {
  const offers = useOffers(draftId);
  const { view, loadError } = offers;
  const top = useRef<HTMLDivElement>(null);
  const hasOffers = Boolean(view?.offers.length);
  const hasCuts = Boolean(view?.stopped.length);
  const title = hasOffers ? "Keep your wording" : "What now stays out";

  const isShown = hasOffers || hasCuts || Boolean(loadError);
  useEffect(() => {
    if (isShown) top.current?.scrollIntoView({ block: "start" });
  }, [isShown]);

  return (
    <div ref={top} className={isShown ? "scroll-mt-4" : "absolute"}>
      <p aria-live="polite" className="sr-only">
        {(hasOffers || hasCuts) && `Above the draft: ${title}`}
      </p>
      <RequestError title="Could not load the wording to keep" error={loadError} onRetry={offers.load} />
      {view && (hasOffers || hasCuts) && (
        <Card role="region" aria-label={title} className="relative gap-3 border-primary/50">
          <CardHeader className="pr-12">
            <CardTitle>{title}</CardTitle>
            {hasOffers && (
              <CardDescription>
                Later drafts will say these in your words.
                {view.offers.some(({ text }) => hasSlots(text)) && " The marked names change with each post."}
              </CardDescription>
            )}
          </CardHeader>
          <CardContent className="grid grid-cols-1 gap-3">
            {hasOffers && <OfferList {...offers} />}
            {hasCuts && (
              <div className={hasOffers ? "border-t pt-3" : undefined}>
                <p className="text-muted-foreground text-sm">
                  You have cut {view.stopped.length === 1 ? "this" : "these"} twice, so later letters leave{" "}
                  {view.stopped.length === 1 ? "it" : "them"} out.
                </p>
                <CutList cuts={view.stopped} />
              </div>
            )}
          </CardContent>
          <Button
            variant="ghost"
            size="icon-sm"
            aria-label="Hide this list"
            title="Hide this list. Approved shows it again"
            className="absolute top-3 right-3"
            onClick={onClose}
          >
            <X />
          </Button>
        </Card>
      )}
    </div>
  );
}

function OfferList({ view, ticked, kept, toggle, keep, saving }: ReturnType<typeof useOffers>) {
  const bySetting = usePreferences().preferences?.keepWording;
  const isKept = kept.length > 0 && !saving.error;
  const canKeep = !isKept && !saving.pending && (ticked.length > 0 || kept.length > 0);
  const keepTicked = () => canKeep && keep();
  return (
    <>
      <div>
        <ul className="divide-y border-t">
          {view?.offers.map((offer) => (
            <Offer
              key={`${offer.id} ${offer.facts[0]?.key}`}
              offer={offer}
              isTicked={ticked.includes(offer.id)}
              onToggle={() => toggle(offer.id)}
            />
          ))}
        </ul>
        {/* It stays in view, however long the list. */}
        <div className="sticky bottom-0 grid gap-2 border-t bg-card py-3">
          <RequestError title="That was not saved" error={saving.error} />
          <div className="flex items-center gap-3">
            <Button
              variant={isKept ? "secondary" : "default"}
              aria-disabled={!canKeep}
              className={isKept ? "aria-disabled:opacity-100" : undefined}
              onClick={keepTicked}
            >
              {isKept && <Check className="text-success" />} {isKept ? "Kept" : "Keep my wording"}
            </Button>
            <p aria-live="polite" className="text-muted-foreground text-sm">
              {isKept ? (
                <>
                  {kept.length} kept{bySetting && ", by your setting"}. Untick one to take it back, or{" "}
                  <Link href="/profile" className="text-primary underline underline-offset-2">
                    edit in Profile
                  </Link>
                  .
                </>
              ) : (
                `${ticked.length} of ${view?.offers.length} ticked`
              )}
            </p>
          </div>
        </div>
      </div>
      <AlwaysKeep onSwitchedOn={keepTicked} />
    </>
  );
}

function labelOf({ part, facts }: OfferView): string {
  if (part !== "fact") return PART_LABELS[part];
  if (facts.length === 0) return "New fact";
  const lines = facts.map(({ text, job }) => showFact({ kind: text === job ? "position" : "other", text }));
  return `How you tell: ${lines.join("; ")}`;
}

function Offer({ offer, isTicked, onToggle }: { offer: OfferView; isTicked: boolean; onToggle: () => void }) {
  const id = useId();
  const { part, facts, text, doubt, replaces } = offer;
  const label = labelOf(offer);
  return (
    <li>
      <label className="flex cursor-pointer gap-3 py-2.5">
        <input
          type="checkbox"
          checked={isTicked}
          aria-labelledby={`${id}-label`}
          aria-describedby={`${id}-text`}
          className="mt-0.5 size-4.5 shrink-0 cursor-pointer scroll-mb-32 accent-primary"
          onChange={onToggle}
        />
        <span className="grid min-w-0 grid-cols-1 gap-1">
          <span id={`${id}-label`} title={label} className="line-clamp-2 font-medium text-muted-foreground text-xs">
            {label}
          </span>
          <span id={`${id}-text`} className="grid grid-cols-1 gap-1">
            <WordingText text={text} />
            <span className="text-muted-foreground text-xs empty:hidden">
              {doubt && <span className="font-medium text-warning">{DOUBTS[doubt]} </span>}
              {replaces && "Takes the place of the wording that you kept before."}
              {part === "fact" && facts.length === 0 && "Keeping it adds it to your facts."}
            </span>
          </span>
        </span>
      </label>
    </li>
  );
}
