import { isStillLearning } from "@sincerely/prose";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Card, CardContent, CardDescription, CardHeader, CardTitle } from "@sincerely/ui/card";
import { cn } from "@sincerely/ui/lib/utils";
import { X } from "lucide-react";
import Link from "next/link";
import { useEffect, useRef } from "react";
import type { LearnedStyle } from "@/hooks/use-canvas-sync";
import { Descriptors } from "../style/descriptors";

type Props = { style: LearnedStyle; onClose: () => void; className?: string };

/** What an approval taught. It is given descriptors only, so it cannot show any of the user's text. */
export function WritingStyleCard({ style, onClose, className }: Props) {
  const card = useRef<HTMLDivElement>(null);
  const learning = isStillLearning(style);

  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [style]);

  return (
    <Card
      ref={card}
      role="region"
      aria-label="Your writing style"
      className={cn("relative scroll-mt-4 gap-4", className)}
    >
      <CardHeader className="pr-12">
        <div className="flex flex-wrap items-center gap-2">
          <CardTitle>Your writing style</CardTitle>
          {learning && <Badge>Still learning</Badge>}
        </div>
        <CardDescription>
          {style.counted ? "Learned from this draft, for the next ones." : "Nothing new to learn from this draft."}{" "}
          {learning && "Your own words teach it most. "}
          <Link href="/settings" className="text-primary underline underline-offset-2">
            Adjust it in Settings
          </Link>
        </CardDescription>
      </CardHeader>
      {style.descriptors && (
        <CardContent>
          <Descriptors view={style} />
        </CardContent>
      )}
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
