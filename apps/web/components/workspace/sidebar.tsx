import { Alert, AlertDescription } from "@sincerely/ui/alert";
import { Button, buttonVariants } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { Skeleton } from "@sincerely/ui/skeleton";
import { Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { lazy, Suspense, useRef, useState, useSyncExternalStore } from "react";
import { mutate } from "swr";
import { refreshApplicationList, useApplicationList } from "@/hooks/use-application-list";
import { api } from "@/lib/api-client";
import type { ApplicationListJson } from "@/lib/api-types";
import { findUnsavedApplication, forgetDrafts, watchDrafts } from "@/lib/autosave/open-drafts";
import { StatusLine } from "../application/status";
import { describeJob } from "../application/wording";
import { ConfirmDialog } from "../shell/confirm-dialog";
import { RequestError } from "../shell/request-error";
import { Wordmark } from "../shell/wordmark";

// Loaded late, because signing out brings the whole sign-in client with it.
const AccountNav = lazy(async () => ({ default: (await import("../shell/account-nav")).AccountNav }));
const ListFilter = lazy(async () => ({ default: (await import("./list-filter")).ListFilter }));

export function Sidebar({ openId, onLeave }: { openId: string | null; onLeave?: () => void }) {
  const router = useRouter();
  const [filter, setFilter] = useState({ search: "", status: "" });
  const { applications, error, filtered, hasMore, loadMore } = useApplicationList(filter);
  // Once shown it stays, or clearing a search that found nothing would take the field away.
  const [searchable, setSearchable] = useState(false);
  if (!searchable && applications?.length) setSearchable(true);
  const [deleting, setDeleting] = useState<ApplicationListJson["applications"][number] | null>(null);
  const newLink = useRef<HTMLAnchorElement>(null);

  async function remove(id: string) {
    await api(`/api/applications/${id}`, { method: "DELETE" });
    setDeleting(null);
    forgetDrafts(id);
    void mutate(`/api/applications/${id}`, undefined, { revalidate: false });
    if (id === openId) router.replace("/");
    await refreshApplicationList();
    newLink.current?.focus();
  }

  return (
    <div className="flex h-full min-h-0 flex-col text-sm">
      <div className="grid gap-4 p-3 pt-4">
        <Wordmark className="px-2.5" />
        <Link
          ref={newLink}
          href="/"
          onClick={onLeave}
          className={cn(buttonVariants({ variant: "outline" }), "justify-start px-2.5")}
        >
          <Plus /> New application
        </Link>
      </div>

      <Suspense>{searchable && <ListFilter onChange={setFilter} />}</Suspense>
      <nav aria-label="Applications" className="relative min-h-0 flex-1 overflow-y-auto px-3 py-1">
        {error && (filtered || !applications) && <RequestError error={error} onRetry={refreshApplicationList} />}
        {!error && !applications && <Skeleton className="h-12" />}
        {applications?.length === 0 && (
          <p aria-live="polite" className="p-2 text-muted-foreground">
            {filtered ? "No application matches." : "Each job post you paste is kept here, with its drafts."}
          </p>
        )}
        <ul className="flex flex-col gap-0.5">
          {applications?.map((application) => (
            <li
              key={application.id}
              className="group flex items-center rounded-lg hover:bg-muted has-aria-[current=page]:bg-accent"
            >
              <Link
                href={`/applications/${application.id}`}
                prefetch={false}
                onClick={onLeave}
                title={describeJob(application)}
                aria-current={application.id === openId ? "page" : undefined}
                className="grid min-w-0 flex-1 rounded-lg py-2 pl-2.5 outline-offset-0"
              >
                <span className="truncate font-medium">{application.company ?? "Company not named"}</span>
                <span className="truncate text-muted-foreground text-xs">{application.role ?? "Role not named"}</span>
                <StatusLine status={application.status} deadline={application.deadline} />
              </Link>
              <Button
                variant="ghost"
                size="icon-sm"
                aria-label={`Delete ${describeJob(application)}`}
                onClick={() => setDeleting(application)}
                className="mr-1 pointer-fine:opacity-0 text-muted-foreground group-focus-within:opacity-100 group-hover:opacity-100"
              >
                <Trash2 />
              </Button>
            </li>
          ))}
        </ul>
        {hasMore && (
          <Button variant="ghost" size="sm" className="my-1 w-full text-muted-foreground" onClick={loadMore}>
            Show older
          </Button>
        )}
      </nav>

      <UnsavedNotice openId={openId} onLeave={onLeave} />
      <div className="border-t p-3">
        <Suspense>
          <AccountNav />
        </Suspense>
      </div>
      {deleting && (
        <ConfirmDialog
          title={`Delete ${describeJob(deleting)}?`}
          action="Delete"
          onConfirm={() => remove(deleting.id)}
          onClose={() => setDeleting(null)}
        >
          Its post, chat and drafts are deleted for good. Your resume and your style stay.
        </ConfirmDialog>
      )}
    </div>
  );
}

/** The open application tells of its own trouble. This leads to any other that has some. */
function UnsavedNotice({ openId, onLeave }: { openId: string | null; onLeave?: () => void }) {
  const id = useSyncExternalStore(
    watchDrafts,
    () => findUnsavedApplication(openId),
    () => null,
  );
  if (!id) return null;
  return (
    <div className="p-3">
      <Alert variant="warning" role="alert">
        <AlertDescription>
          A draft has edits that are not saved.{" "}
          <Link href={`/applications/${id}`} onClick={onLeave} className="font-medium underline underline-offset-4">
            Open that draft
          </Link>
        </AlertDescription>
      </Alert>
    </div>
  );
}
