import { DRAFT_KINDS } from "@sincerely/core";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { ApplicationJson } from "@/lib/api-types";
import { DRAFT_REQUESTS } from "../application/suggestions";
import { Menu } from "./menu";
import { PasteLetterDialog, ReuseDialog } from "./start-dialogs";

type Props = {
  application: ApplicationJson;
  onAsk: ((text: string) => void) | undefined;
  onStarted: (draftId: string) => void;
};

export function NewDraftMenu({ application, onAsk, onStarted }: Props) {
  const [reusing, setReusing] = useState(false);
  const [pasting, setPasting] = useState(false);
  const items = [
    ...DRAFT_KINDS.map((kind) => ({ label: DRAFT_REQUESTS[kind], choose: () => onAsk?.(DRAFT_REQUESTS[kind]) })),
    { label: "Start from an earlier letter…", choose: () => setReusing(true) },
    { label: "Paste a letter…", choose: () => setPasting(true) },
  ];
  return (
    <>
      <Menu label="New draft" items={items.map((item) => ({ ...item, disabled: !onAsk }))}>
        <Plus />{" "}
        <span>
          New<span className="@max-md:sr-only"> draft</span>
        </span>
      </Menu>
      {reusing && (
        <ReuseDialog applicationId={application.id} onStarted={onStarted} onClose={() => setReusing(false)} />
      )}
      {pasting && (
        <PasteLetterDialog applicationId={application.id} onStarted={onStarted} onClose={() => setPasting(false)} />
      )}
    </>
  );
}
