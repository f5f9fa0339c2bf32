import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ownsInstall } from "@/lib/session";
import { AccountNav } from "./account-nav";
import { DownloadsBar } from "./downloads-bar";
import { UnsavedText } from "./unsaved-text";
import { Wordmark } from "./wordmark";

type Props = { userId: string; title: string; lead: string; children: ReactNode };

/** The frame of the pages outside the workspace. */
export async function AccountPage({ userId, title, lead, children }: Props) {
  return (
    <>
      <UnsavedText userId={userId} />
      {(await ownsInstall(userId)) && <DownloadsBar />}
      <header className="border-b">
        <div className="mx-auto flex max-w-3xl flex-wrap items-center justify-between gap-x-2 px-4 py-2.5">
          <Link href="/" className="rounded-sm">
            <Wordmark />
          </Link>
          <AccountNav className="-mr-2.5 flex-row flex-wrap max-sm:[&>*>svg]:hidden" />
        </div>
      </header>
      <main className="mx-auto flex max-w-3xl flex-col gap-6 px-4 pt-6 pb-16">
        <div className="grid gap-1.5">
          <Link
            href="/"
            className="mb-2 inline-flex w-fit items-center gap-1.5 rounded-sm py-1 text-muted-foreground text-sm hover:text-foreground"
          >
            <ArrowLeft className="size-4" />
            Back to your applications
          </Link>
          <h1 className="font-semibold font-serif text-3xl tracking-tight">{title}</h1>
          <p className="wrap-anywhere text-muted-foreground">{lead}</p>
        </div>
        {children}
      </main>
    </>
  );
}
