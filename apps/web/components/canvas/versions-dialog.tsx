import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Skeleton } from "@sincerely/ui/skeleton";
import { useState } from "react";
import useSWR from "swr";
import { api } from "@/lib/api-client";
import type { DraftJson, DraftVersionJson } from "@/lib/api-types";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { describeWriter } from "../application/wording";
import { Modal, ModalActions } from "../shell/modal";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { Choice, Preview } from "./picker";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const describeCause = ({ cause, writer }: DraftVersionJson) =>
  ({
    written: `Written by ${describeWriter(writer)}`,
    edited: "Edited by you",
    restored: "Restored by you",
    revised: "With changes that you accepted",
    pasted: "Pasted by you",
    reused: "From an earlier letter",
  })[cause];

type Props = { saver: DraftSaver; draft: DraftJson; onClose: () => void };

export function VersionsDialog({ saver, draft, onClose }: Props) {
  const { data, error, mutate } = useSWR(
    ["versions", draft.id, draft.revision],
    () => api<{ versions: DraftVersionJson[] }>(`/api/drafts/${draft.id}/versions`),
    { keepPreviousData: true },
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const shown = data?.versions.find(({ version }) => version === chosen) ?? data?.versions[0];
  const restorable = shown !== undefined && shown.version !== draft.version;

  const restore = useRequest();

  async function bringBack(version: DraftVersionJson) {
    if (!(await saver.restore(version))) throw new Error("The draft could not be saved. Close this to see why.");
    onClose();
  }

  return (
    <Modal
      title="Versions"
      description="Restoring adds a version, so nothing is lost. What you added is highlighted."
      className="h-[44rem] max-w-4xl"
      onClose={onClose}
    >
      <RequestError error={error} onRetry={mutate} />
      <div className="flex min-h-0 flex-1 gap-4 max-sm:flex-col">
        <ul className="flex shrink-0 gap-1 overflow-auto p-1 text-sm sm:w-72 sm:flex-col">
          {data?.versions.map((version) => (
            <li key={version.version} className="shrink-0">
              <Choice chosen={version === shown} onChoose={() => setChosen(version.version)}>
                <span className="flex flex-wrap items-center gap-x-2 font-medium">
                  Version {version.version}
                  {version.version === draft.version && <Badge>Current</Badge>}
                  {version.approvedAt && <Badge variant="success">Approved</Badge>}
                </span>
                <span className="wrap-anywhere text-muted-foreground text-xs">{describeCause(version)}</span>
                <time dateTime={version.updatedAt} className="text-muted-foreground text-xs">
                  {WHEN.format(new Date(version.updatedAt))}
                </time>
              </Choice>
            </li>
          ))}
        </ul>
        {shown ? <VersionText version={shown} /> : <Skeleton className="flex-1" />}
      </div>
      <ModalActions error={restore.error}>
        <Button
          aria-disabled={!restorable || restore.pending}
          onClick={() => restorable && restore.run(() => bringBack(shown))}
        >
          Restore this version
        </Button>
      </ModalActions>
    </Modal>
  );
}

function VersionText({ version: { version, subject, text, origins } }: { version: DraftVersionJson }) {
  return (
    <Preview label={`Version ${version}`}>
      {subject && <p className="mb-4 font-semibold">{subject}</p>}
      {origins.map(({ start, end, origin }) =>
        origin === "writer" || origin === "patch" ? (
          text.slice(start, end)
        ) : (
          <mark key={start} title={origin} className="rounded-xs bg-primary/15 text-inherit">
            {text.slice(start, end)}
          </mark>
        ),
      )}
    </Preview>
  );
}
