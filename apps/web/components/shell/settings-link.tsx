import Link from "next/link";

/** A link within a sentence to one card of Settings. */
export function SettingsLink({ section, children }: { section: "model" | "local-models"; children: string }) {
  return (
    <Link href={`/settings#${section}`} className="text-primary underline underline-offset-4">
      {children}
    </Link>
  );
}
