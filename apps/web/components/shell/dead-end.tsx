import type { ReactNode } from "react";
import { Wordmark } from "./wordmark";

/** A whole page that says what went wrong. Its children are the ways on. */
export function DeadEnd({ title, explanation, children }: { title: string; explanation: string; children: ReactNode }) {
  return (
    <main
      id="main"
      tabIndex={-1}
      className="outline-none mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center gap-3 px-6 text-center"
    >
      <Wordmark className="mb-4" />
      <h1 className="font-semibold font-serif text-3xl tracking-tight">{title}</h1>
      <p className="text-muted-foreground">{explanation}</p>
      <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>
    </main>
  );
}
