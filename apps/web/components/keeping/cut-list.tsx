import { Button } from "@sincerely/ui/button";
import type { CutView } from "@sincerely/workspace";
import { Check, Undo2 } from "lucide-react";
import { useId, useState } from "react";
import { recheckApplications } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

/** What stays out of letters. One that is brought back stays listed for now, so that the keyboard keeps its place. */
export function CutList({ cuts }: { cuts: CutView[] }) {
  return (
    <ul className="divide-y text-sm">
      {cuts.map((cut) => (
        <Cut key={cut.id} cut={cut} />
      ))}
    </ul>
  );
}

function Cut({ cut }: { cut: CutView }) {
  const id = useId();
  const [isBack, setIsBack] = useState(false);
  const { run, pending, error } = useRequest();

  async function bringBack() {
    await api(`/api/user/learning/cuts/${cut.id}`, { method: "DELETE" });
    setIsBack(true);
    await recheckApplications();
  }

  return (
    <li className="grid gap-2 py-2">
      <div className="flex items-center justify-between gap-3" aria-live="polite">
        <p id={id} className="wrap-anywhere">
          {cut.of === "fact" ? `“${cut.text}”` : cut.text}
        </p>
        <Button
          variant={isBack ? "ghost" : "outline"}
          size="sm"
          aria-describedby={id}
          aria-disabled={pending || isBack}
          className={isBack ? "text-success aria-disabled:opacity-100" : undefined}
          onClick={() => pending || isBack || run(bringBack)}
        >
          {isBack ? <Check /> : <Undo2 />} {isBack ? "Brought back" : "Bring back"}
        </Button>
      </div>
      <RequestError error={error} />
    </li>
  );
}
