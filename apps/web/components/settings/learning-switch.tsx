import { Label } from "@sincerely/ui/label";
import { Switch } from "@sincerely/ui/switch";
import { useId } from "react";

export function LearningSwitch({ learning, onChange }: { learning: boolean; onChange: (learning: boolean) => void }) {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-6">
      <div className="grid gap-0.5">
        <Label htmlFor={id}>Learn from my edits</Label>
        <p id={`${id}-effect`} className="text-muted-foreground text-sm">
          {learning
            ? "When you approve a draft, what you changed in it shapes the next one."
            : "Approving a draft teaches nothing. What was learned so far still applies."}
        </p>
      </div>
      <Switch id={id} aria-describedby={`${id}-effect`} checked={learning} onCheckedChange={onChange} />
    </div>
  );
}
