import { DRAFT_KINDS } from "@sincerely/documents";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { ApplicationJson } from "@/lib/api-types";
import { DRAFT_REQUESTS } from "../chat/suggestions";
import { Menu } from "./menu";
import { ReuseDialog } from "./reuse-dialog";

type Props = {
  application: ApplicationJson;
  onAsk: ((text: string) => void) | undefined;
  onReused: (draftId: string) => void;
};

export function NewDraftMenu({ application, onAsk, onReused }: Props) {
  const [reusing, setReusing] = useState(false);
  const items = [
    ...DRAFT_KINDS.map((kind) => ({ label: DRAFT_REQUESTS[kind], choose: () => onAsk?.(DRAFT_REQUESTS[kind]) })),
    { label: "Start from an earlier letter…", choose: () => setReusing(true) },
  ];
  return (
    <>
      <Menu label="New draft" items={items.map((item) => ({ ...item, disabled: !onAsk }))}>
        <Plus />{" "}
        <span>
          New<span className="@max-md:sr-only"> draft</span>
        </span>
      </Menu>
      {reusing && <ReuseDialog applicationId={application.id} onReused={onReused} onClose={() => setReusing(false)} />}
    </>
  );
}
