import { KIND_TRAITS, type LengthLimit, MAX_DRAFT_CHARACTERS } from "@sincerely/core";
import { lengthIn } from "@sincerely/prose";
import { Button } from "@sincerely/ui/button";
import { Field, SelectField } from "@sincerely/ui/field";
import { useState } from "react";
import { refreshApplication } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { DraftJson } from "@/lib/api-types";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { Modal, ModalActions } from "../shell/modal";
import { useRequest } from "../shell/use-request";
import { DraftLength } from "./draft-length";

type Props = { saver: DraftSaver; draft: DraftJson; text: string };

const describeLimit = (limit: LengthLimit | null) =>
  limit ? `${limit.max.toLocaleString("en")} ${limit.unit}` : "No limit";

/** The live count, which opens the limit for editing. */
export function LimitButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        title="Change the limit"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="min-h-6 cursor-pointer rounded-sm underline decoration-dotted underline-offset-4 hover:text-foreground"
      >
        <DraftLength text={props.text} limit={props.draft.limit} />
        <span className="sr-only">. Change the limit</span>
      </button>
      {open && <LimitDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function LimitDialog({ saver, draft, text, onClose }: Props & { onClose: () => void }) {
  const { limit: usual, otherLimits } = KIND_TRAITS[draft.kind];
  const { run, pending, error } = useRequest();
  const lengthOf = (unit: LengthLimit["unit"]) => describeLimit({ max: lengthIn(unit, text), unit });

  const save = (limit: LengthLimit | null) =>
    run(async () => {
      await saver.flush();
      await saver.receive(await api<DraftJson>(`/api/drafts/${draft.id}`, { method: "PATCH", json: { limit } }));
      await refreshApplication(draft.applicationId);
      onClose();
    });

  return (
    <Modal
      title="Length limit"
      description={`This draft has ${lengthOf("words")}, or ${lengthOf("characters")}. A limit never cuts your text: ask for another version to have it fitted.`}
      className="max-w-md text-sm"
      onClose={onClose}
    >
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          void save({ max: Number(form.get("max")), unit: form.get("unit") === "words" ? "words" : "characters" });
        }}
      >
        <div className="grid grid-cols-2 gap-3">
          <Field
            label="At most"
            name="max"
            type="number"
            required
            min={1}
            max={MAX_DRAFT_CHARACTERS}
            defaultValue={draft.limit?.max}
          />
          <SelectField label="Counted in" name="unit" defaultValue={draft.limit?.unit ?? "words"}>
            <option value="words">Words</option>
            <option value="characters">Characters</option>
          </SelectField>
        </div>
        <div className="flex flex-wrap gap-1.5">
          {[...(usual ? [usual] : []), ...otherLimits, null].map((preset) => (
            <Button
              key={describeLimit(preset)}
              variant="outline"
              size="sm"
              className="rounded-full font-normal"
              onClick={() => save(preset)}
            >
              {describeLimit(preset)}
            </Button>
          ))}
        </div>
        <ModalActions error={error} onCancel={onClose}>
          <Button type="submit" aria-disabled={pending}>
            Set the limit
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
