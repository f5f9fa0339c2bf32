import type { WordingView } from "@sincerely/ai/keeping";
import { KIND_TRAITS } from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Switch } from "@sincerely/ui/switch";
import { Textarea } from "@sincerely/ui/textarea";
import { Pencil, X } from "lucide-react";
import { type FormEvent, use, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { PART_LABELS, WordingText } from "../keeping/wording-text";
import { ConfirmDialog } from "../shell/confirm-dialog";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { showFact } from "./date-text";
import { isTheFact, type PlacedWording, type WordingChange, WordingsContext } from "./use-wordings";

/** The wordings of the facts with these keys, to go under the field or the line that holds them. */
export function FactWordings({ keys }: { keys: string[] }) {
  const { wordings = [], keys: saved } = use(WordingsContext) ?? {};
  // Typing changes a line's key. Until that is saved, the line holds on to the wordings that it had.
  const [held, setHeld] = useState<string[]>([]);
  const isSaved = keys.every((key) => saved?.has(key));
  const shown = wordings.filter(({ id, at }) => at && (keys.includes(at) || (!isSaved && held.includes(id))));
  const ids = shown.map(({ id }) => id);
  if (ids.join() !== held.join()) setHeld(ids);
  return <WordingList wordings={shown} />;
}

export function WordingList({ wordings }: { wordings: PlacedWording[] }) {
  const list = useRef<HTMLDivElement>(null);
  // The list goes with its last wording, where it is one of several in a card.
  const around = useRef<HTMLElement>(null);
  const [removing, setRemoving] = useState<PlacedWording | null>(null);
  const store = use(WordingsContext);
  if (!store) return null;

  function askToRemove(wording: PlacedWording) {
    around.current = list.current?.parentElement?.closest<HTMLElement>("[tabindex]") ?? null;
    setRemoving(wording);
  }

  function closeDialog() {
    flushSync(() => setRemoving(null));
    if (document.activeElement === document.body) (list.current ?? around.current)?.focus({ preventScroll: true });
  }

  return (
    <div ref={list} tabIndex={-1} className="outline-none">
      {wordings.length > 0 && (
        <ul className="my-1.5 grid grid-cols-1 gap-2">
          {wordings.map((wording) => (
            <KeptWording
              key={wording.id}
              wording={wording}
              onChange={(change) => store.change(wording.id, change)}
              onRemove={() => askToRemove(wording)}
            />
          ))}
        </ul>
      )}
      {removing && (
        <ConfirmDialog
          title="Delete this wording?"
          action="Delete wording"
          onConfirm={() => store.remove(removing.id)}
          onClose={closeDialog}
        >
          <WordingText text={removing.text} />
          <span className="mt-2 block">Your facts and your drafts stay as they are.</span>
        </ConfirmDialog>
      )}
    </div>
  );
}

function labelOf(wording: PlacedWording): string {
  const { part, kind, at, state } = wording;
  if (isTheFact(wording) && at) return "Kept word for word";
  // Those in use are listed under their kind of draft.
  const showsKind = part === "fact" ? kind !== "cover-letter" : state === "replaced";
  return showsKind ? `${PART_LABELS[part]} (${KIND_TRAITS[kind].name})` : PART_LABELS[part];
}

type Props = { wording: PlacedWording; onChange: (change: WordingChange) => Promise<void>; onRemove: () => void };

function KeptWording({ wording, onChange, onRemove }: Props) {
  const id = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const { run, pending, error } = useRequest();
  const [dismissed, setDismissed] = useState<unknown>(null);
  const { part, state, text, facts, added, at } = wording;
  const unsaved = typed !== null && typed.trim() !== text;
  useLeaveWarning({ onUnload: unsaved, onLink: unsaved });

  const isStale = state === "changed" || state === "gone";
  const isSaidAbove = isTheFact(wording) && at !== null;
  const canEdit = state !== "replaced" && !isSaidAbove && (part !== "fact" || facts.some(({ now }) => now !== null));

  function close() {
    setDismissed(error);
    flushSync(() => setTyped(null));
    editButton.current?.focus();
  }

  async function save(words: string) {
    if (!pending && (await run(() => onChange({ text: words })))) close();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    void save(typed ?? text);
  }

  return (
    <li className="wrap-anywhere grid grid-cols-1 gap-1.5 rounded-lg bg-muted px-3 pt-1 pb-2.5 text-foreground text-sm">
      <div className="-mr-2 -mb-1.5 flex min-h-8 items-center text-muted-foreground">
        <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 font-medium text-xs" aria-live="polite">
          <span id={`${id}-label`}>{labelOf(wording)}</span>
          {isStale && <Badge variant="warning">Not used</Badge>}
        </p>
        {typed === null && canEdit && (
          <Button
            ref={editButton}
            variant="ghost"
            size="icon-sm"
            aria-label="Edit wording"
            aria-describedby={`${id}-text`}
            onClick={() => setTyped(text)}
          >
            <Pencil />
          </Button>
        )}
        {typed === null && (
          <Button
            variant="ghost"
            size="icon-sm"
            aria-label="Delete wording"
            aria-describedby={`${id}-text`}
            onClick={onRemove}
          >
            <X />
          </Button>
        )}
      </div>
      {typed === null ? (
        <p id={`${id}-text`} hidden={isSaidAbove}>
          <WordingText text={text} />
        </p>
      ) : (
        <form onSubmit={submit} className="grid grid-cols-1 gap-2">
          <Textarea
            autoFocus
            required
            aria-labelledby={`${id}-label`}
            aria-describedby={`${id}-slots`}
            readOnly={pending}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <p id={`${id}-slots`} className="text-muted-foreground text-xs">
            Each post fills in {"{role}, {company}, {recipient} and {firstName}"}, the recipient’s first name.
          </p>
          <div className="flex justify-end gap-2">
            <Button variant="ghost" size="sm" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" size="sm" aria-disabled={pending}>
              Save wording
            </Button>
          </div>
        </form>
      )}
      {facts.map((tie) => {
        const isBeside = tie.key === at && tie.now === undefined;
        return isBeside ? null : (
          <p key={tie.key} className="text-muted-foreground text-xs">
            {describeTie(tie, at !== null)}
          </p>
        );
      })}
      {isStale && canEdit && typed === null && (
        <Button
          variant="outline"
          size="sm"
          className="w-fit"
          aria-describedby={`${id}-text`}
          aria-disabled={pending}
          onClick={() => save(text)}
        >
          Still right
        </Button>
      )}
      {added && state === "used" && (
        <div className="flex items-center justify-between gap-4">
          <Label htmlFor={`${id}-always`} className="font-normal">
            In every letter
            <span className="block text-muted-foreground text-xs">When off, only if the post bears on it.</span>
          </Label>
          <Switch
            id={`${id}-always`}
            aria-describedby={`${id}-text`}
            checked={added.always}
            onCheckedChange={(always) => pending || run(() => onChange({ always }))}
          />
        </div>
      )}
      <RequestError error={error !== dismissed && error} />
    </li>
  );
}

const showJob = (text: string | null): string => (text ? showFact({ kind: "position", text }) : "no position");
const quote = ({ text, job }: WordingView["facts"][number]): string => `“${text === job ? showJob(job) : text}”`;

function describeTie(tie: WordingView["facts"][number], isBesideAnother: boolean): string {
  const { now } = tie;
  if (now === undefined) return `${isBesideAnother ? "Also tells" : "Tells"} ${quote(tie)}`;
  if (now === null) return `This fact is no longer in your profile: ${quote(tie)}`;
  if (now.text !== tie.text) return `Its fact said ${quote(tie)}, and now says ${quote(now)}`;
  return now.job === tie.job
    ? `Its fact was moved or added again: ${quote(now)}`
    : `Its fact was under ${showJob(tie.job)}, and is now under ${showJob(now.job)}.`;
}
