/** A command or the name of a setting, within a sentence. */
export function Code({ children }: { children: string }) {
  return (
    <code className="wrap-anywhere box-decoration-clone rounded bg-accent/60 px-1 text-foreground text-xs">
      {children}
    </code>
  );
}
