import { NUDGE_IDS, NUDGES, type Nudge, type WritingStyleView } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { useState } from "react";
import { useSWRConfig } from "swr";
import { recheckApplications } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { TunedStyleJson } from "@/lib/api-types";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

const STYLE_PATH = "/api/user/writing-style";
const COMMON: readonly Nudge[] = ["less-formal", "more-formal", "more-warm"];

type Props = { style: WritingStyleView; onNudged: (style: WritingStyleView) => void };

/** The commonest nudges, and the rest on request. Each press says what came of it. */
export function Nudges({ style, onNudged }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const [answer, setAnswer] = useState("");
  const { run, pending, error } = useRequest();
  const cache = useSWRConfig();

  async function press(nudge: Nudge) {
    const { nudged, ...view } = await api<TunedStyleJson>(STYLE_PATH, { method: "PATCH", json: { nudge } });
    setAnswer(nudged?.message ?? "");
    // The card may be of another kind of draft than the letters that `view` is of. Only the overrides are shared.
    const { overrides } = view;
    onNudged({
      ...style,
      overrides,
      descriptors: style.descriptors ? { ...style.descriptors, ...overrides } : view.descriptors,
      unknown: style.unknown.filter((descriptor) => !(descriptor in overrides)),
    });
    await Promise.all([cache.mutate(STYLE_PATH, view, { revalidate: false }), recheckApplications()]);
  }

  return (
    <fieldset className="min-w-0 text-sm">
      <legend className="mb-1.5 text-muted-foreground">Nudge your next letter</legend>
      <div className="flex flex-wrap gap-1.5">
        {(showsAll ? NUDGE_IDS : COMMON).map((nudge) => (
          <Button key={nudge} variant="outline" size="sm" onClick={() => pending || run(() => press(nudge))}>
            {NUDGES[nudge].label}
          </Button>
        ))}
        <Button variant="ghost" size="sm" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : "Show all"}
        </Button>
      </div>
      <p aria-live="polite" className="not-empty:mt-2">
        {answer}
      </p>
      <RequestError title="Your style was not changed" error={error} />
    </fieldset>
  );
}
