import { Label } from "@sincerely/ui/label";
import { Switch } from "@sincerely/ui/switch";
import { useId } from "react";
import { usePreferences } from "@/hooks/use-preferences";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

export function AlwaysKeep({ onSwitchedOn }: { onSwitchedOn?: () => void }) {
  const id = useId();
  const { preferences, change } = usePreferences();
  const { run, error } = useRequest();

  async function save(keepWording: boolean) {
    if ((await run(() => change({ keepWording }))) && keepWording) onSwitchedOn?.();
  }

  return (
    <>
      <div className="flex items-center justify-between gap-6">
        <div className="grid gap-0.5">
          <Label htmlFor={id}>Always keep my wording</Label>
          <p id={`${id}-effect`} className="text-muted-foreground text-sm">
            Approving a draft then keeps what you wrote. Anything in doubt still waits for your tick.
          </p>
        </div>
        <Switch
          id={id}
          aria-describedby={`${id}-effect`}
          checked={preferences?.keepWording ?? false}
          disabled={!preferences}
          onCheckedChange={save}
        />
      </div>
      <RequestError title="That was not saved" error={error} />
    </>
  );
}
