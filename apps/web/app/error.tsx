"use client";

import { Button, buttonVariants } from "@sincerely/ui/button";
import { DeadEnd } from "@/components/shell/dead-end";

// Both ways on load the page afresh, because whatever broke it may still be in memory.
export default function ErrorPage() {
  return (
    <DeadEnd
      title="This page could not be shown"
      explanation="What you had saved is safe. If it happens again, look at the terminal where Sincerely is running."
    >
      <Button onClick={() => window.location.reload()}>Try again</Button>
      <a href="/" className={buttonVariants({ variant: "outline" })}>
        Back to your applications
      </a>
    </DeadEnd>
  );
}
