import { Button } from "@sincerely/ui/button";
import { Skeleton } from "@sincerely/ui/skeleton";
import { Textarea } from "@sincerely/ui/textarea";
import { useState } from "react";
import { startDraftFrom, useApplication } from "@/hooks/use-application";
import { refreshApplicationList, useApplicationList } from "@/hooks/use-application-list";
import { Modal, ModalActions } from "../shell/modal";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { Choice, Preview } from "./picker";

type Props = { applicationId: string; onStarted: (draftId: string) => void; onClose: () => void };

/** Picks another application's cover letter as the starting point for this one. */
export function ReuseDialog({ applicationId, onStarted, onClose }: Props) {
  const list = useApplicationList({ search: "", status: "" });
  const others = list.applications?.filter(({ id }) => id !== applicationId);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const shownId = chosenId ?? others?.[0]?.id ?? null;
  const shown = useApplication(shownId);
  const letter = shown.data?.drafts.find(({ kind }) => kind === "cover-letter");
  const { run, pending, error } = useRequest();

  async function reuse(fromDraftId: string) {
    onStarted(await startDraftFrom(applicationId, { fromDraftId }));
    onClose();
  }

  return (
    <Modal
      title="Start from an earlier letter"
      description={
        others?.length === 0
          ? "You have no other application yet. Once you do, its letter can be the start of the next."
          : "Whatever belonged to the old job is marked for you to change. Any letter you have here stays under Versions."
      }
      className={others?.length === 0 ? "max-w-md" : "h-[44rem] max-w-4xl"}
      onClose={onClose}
    >
      <RequestError error={list.error} onRetry={refreshApplicationList} />
      <RequestError error={shown.error} onRetry={shown.mutate} />
      {others?.length !== 0 && (
        <div className="flex min-h-0 flex-1 gap-4 max-sm:flex-col">
          <ul className="flex shrink-0 gap-1 overflow-auto p-1 text-sm sm:w-64 sm:flex-col">
            {others?.map(({ id, company, role }) => (
              <li key={id} className="max-w-64 shrink-0">
                <Choice chosen={id === shownId} onChoose={() => setChosenId(id)}>
                  <span className="truncate font-medium">{company ?? "Company not named"}</span>
                  <span className="truncate text-muted-foreground text-xs">{role ?? "Role not named"}</span>
                </Choice>
              </li>
            ))}
            {list.hasMore && (
              <li>
                <Button variant="ghost" size="sm" className="w-full" onClick={list.loadMore}>
                  Show older
                </Button>
              </li>
            )}
          </ul>
          {shown.data ? <EarlierLetter text={letter?.text} /> : <Skeleton className="flex-1" />}
        </div>
      )}
      <ModalActions error={error} onCancel={onClose}>
        <Button aria-disabled={!letter || pending} onClick={() => letter && !pending && run(() => reuse(letter.id))}>
          Start from this letter
        </Button>
      </ModalActions>
    </Modal>
  );
}

function EarlierLetter({ text }: { text: string | undefined }) {
  return (
    <Preview label="Earlier letter">
      {text ?? <span className="text-muted-foreground">This application has no cover letter.</span>}
    </Preview>
  );
}

/** Makes a letter that was written elsewhere this application's cover letter. */
export function PasteLetterDialog({ applicationId, onStarted, onClose }: Props) {
  const [text, setText] = useState("");
  const { run, pending, error } = useRequest();
  const possible = text.trim() !== "" && !pending;

  async function save() {
    onStarted(await startDraftFrom(applicationId, { text }));
    onClose();
  }

  return (
    <Modal
      title="Paste a letter"
      description="It is saved as your cover letter and checked against your resume and the post. Any letter you have here stays under Versions."
      className="max-w-2xl"
      onClose={onClose}
    >
      <Textarea
        aria-label="Your letter"
        className="h-80 font-serif text-base"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ModalActions error={error} onCancel={onClose}>
        <Button aria-disabled={!possible} onClick={() => possible && run(save)}>
          Check this letter
        </Button>
      </ModalActions>
    </Modal>
  );
}
