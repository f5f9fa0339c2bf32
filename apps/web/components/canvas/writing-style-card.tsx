import { isStillLearning, type WritingStyleView } from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Card, CardContent, CardDescription, CardHeader, CardTitle } from "@sincerely/ui/card";
import { cn } from "@sincerely/ui/lib/utils";
import type { UpdateWritingStyleResult } from "@sincerely/workspace";
import { Undo2, X } from "lucide-react";
import Link from "next/link";
import { useEffect, useRef } from "react";
import { recheckApplications } from "@/hooks/use-application";
import type { LearnedStyle } from "@/hooks/use-canvas-sync";
import { api } from "@/lib/api-client";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { Descriptors } from "../style/descriptors";
import { describeMoves } from "../style/wording";
import { describeLearning } from "./learning-wording";
import { Nudges } from "./nudges";

type Props = {
  style: LearnedStyle;
  onChange: (result: UpdateWritingStyleResult | LearnedStyle) => void;
  onClose: () => void;
  className?: string;
};

/** What an approval taught. It is given descriptors only, so it cannot show any of the user's text. */
export function WritingStyleCard({ style, onChange, onClose, className }: Props) {
  const card = useRef<HTMLDivElement>(null);
  const learning = style.learning && isStillLearning(style);
  const { run, pending, error } = useRequest();

  /** The button that was pressed goes away, so the card takes the focus. */
  function change(request: () => Promise<UpdateWritingStyleResult | LearnedStyle>) {
    if (pending) return;
    card.current?.focus();
    void run(async () => {
      const result = await request();
      if (!result.ok) throw new Error(result.error);
      onChange(result);
      // How near each draft is to the user's voice has changed with it.
      await recheckApplications();
    });
  }
  const approval = style.draftId ? { draftId: style.draftId, taught: style.canUndo } : undefined;
  const canUndo = !style.undone && (style.canUndo || approval !== undefined);
  const undo = async () => {
    const view = await api<WritingStyleView>("/api/user/writing-style/undo", { method: "POST", json: { approval } });
    return { ...style, ...view, undone: true, moved: [], notices: [], canUndo: false, pastedWords: 0 };
  };
  const learnFromPasted = () =>
    api<UpdateWritingStyleResult>(`/api/drafts/${style.draftId}/approve`, {
      method: "POST",
      json: { learnFromPasted: true, keepWording: false },
    });

  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [style]);

  return (
    <Card
      ref={card}
      role="region"
      tabIndex={-1}
      aria-label="Your writing style"
      className={cn("relative scroll-mt-4 gap-4 outline-none", className)}
    >
      <CardHeader className="pr-12">
        <div className="flex flex-wrap items-center gap-2">
          <CardTitle>Your writing style</CardTitle>
          {learning && <Badge>Still learning</Badge>}
        </div>
        <CardDescription aria-live="polite">
          {describeLearning(style)} {learning && "Your own words teach it most. "}
          <Link href="/settings" className="text-primary underline underline-offset-2">
            Adjust it in Settings
          </Link>
        </CardDescription>
      </CardHeader>
      <CardContent className="grid gap-4">
        {(style.moved.length > 0 || canUndo) && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <p className="flex-1 basis-56 font-medium text-sm empty:hidden">{describeMoves(style.moved)}</p>
            {canUndo && (
              <Button variant="outline" size="sm" aria-disabled={pending} onClick={() => change(undo)}>
                <Undo2 /> Undo this approval
              </Button>
            )}
          </div>
        )}
        <p className="text-sm empty:hidden">{style.notices?.join(" ")}</p>
        {style.learning && style.draftId && style.pastedWords > 0 && (
          <PastedQuestion
            words={style.pastedWords}
            onYes={() => change(learnFromPasted)}
            onNo={() => change(async () => ({ ...style, pastedWords: 0 }))}
          />
        )}
        <RequestError error={error} />
        <Descriptors view={style} />
        <Nudges style={style} onNudged={(view) => onChange({ ...style, ...view })} />
      </CardContent>
      <Button
        variant="ghost"
        size="icon-sm"
        aria-label="Hide your writing style"
        className="absolute top-3 right-3"
        onClick={onClose}
      >
        <X />
      </Button>
    </Card>
  );
}

function PastedQuestion({ words, onYes, onNo }: { words: number; onYes: () => void; onNo: () => void }) {
  return (
    <div className="grid gap-2 rounded-lg bg-muted p-3 text-sm">
      <p>
        You pasted {words.toLocaleString("en")} {words === 1 ? "word" : "words"} into this draft. Is that your own
        writing?
      </p>
      <div className="flex flex-wrap gap-1.5">
        <Button variant="outline" size="sm" onClick={onYes}>
          Yes, learn from it
        </Button>
        <Button variant="ghost" size="sm" onClick={onNo}>
          No, leave it out
        </Button>
      </div>
    </div>
  );
}
