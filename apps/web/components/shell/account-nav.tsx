"use client";

import { Button, buttonVariants } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { LogOut, Settings, UserRound } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { authClient, requireSuccess } from "@/lib/auth-client";
import { discardUnsaved, saveEverything } from "@/lib/autosave/open-drafts";
import { RequestError } from "./request-error";
import { useRequest } from "./use-request";

const PAGES = [
  { href: "/profile", label: "Profile", Icon: UserRound },
  { href: "/settings", label: "Settings", Icon: Settings },
] as const;

const ITEM =
  "justify-start px-2.5 text-muted-foreground aria-[current=page]:bg-accent aria-[current=page]:text-foreground";

const UNSAVED = "Some text of yours is not saved, and signing out removes it from this browser. Sign out anyway?";

async function signOut() {
  if (!(await saveEverything()) && !window.confirm(UNSAVED)) return;
  await requireSuccess(authClient.signOut());
  discardUnsaved();
  // A full load, so that nothing of this account stays in the page's caches.
  window.location.assign("/sign-in");
}

/** A column, unless `className` lays it out otherwise. */
export function AccountNav({ className }: { className?: string }) {
  const pathname = usePathname();
  const { run, pending, error } = useRequest();
  return (
    <nav aria-label="Account" className={cn("flex flex-col gap-0.5", className)}>
      {PAGES.map(({ href, label, Icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={pathname === href ? "page" : undefined}
          className={cn(buttonVariants({ variant: "ghost" }), ITEM)}
        >
          <Icon />
          {label}
        </Link>
      ))}
      <Button data-leaves-page variant="ghost" className={ITEM} disabled={pending} onClick={() => run(signOut)}>
        <LogOut />
        Sign out
      </Button>
      <RequestError error={error} />
    </nav>
  );
}
