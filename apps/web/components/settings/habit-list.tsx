import type { Habits } from "@sincerely/core";
import { describeHabits } from "@sincerely/prose";
import { Badge } from "@sincerely/ui/badge";

export function HabitList({ habits }: { habits: Habits }) {
  const labels = describeHabits(habits);
  return (
    <div className="grid gap-2 text-sm">
      <h3 className="font-medium">Your habits</h3>
      {labels.length > 0 ? (
        <ul aria-label="Your habits" className="flex flex-wrap gap-1.5">
          {labels.map((label) => (
            <li key={label}>
              <Badge variant="secondary">{label}</Badge>
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-muted-foreground">
          None yet. Your own writing shows them: how you greet, punctuate, spell and sign off.
        </p>
      )}
    </div>
  );
}
