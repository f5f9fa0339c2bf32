import type { Doubt } from "@sincerely/core";
import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button, buttonVariants } from "@sincerely/ui/button";
import { CircleHelp } from "lucide-react";
import Link from "next/link";
import { useId } from "react";
import type { PlanEditor } from "./use-plan-editor";

const READ_AS: Record<Doubt["field"], string> = {
  role: "The role was read as",
  company: "The company was read as",
  title: "A job title of yours was read as",
  employer: "An employer of yours was read as",
  name: "Your name was read as",
};

type Props = { doubts: Doubt[]; editor: PlanEditor; onEditJob: () => void };

export function PlanDoubts({ doubts, editor, onEditJob }: Props) {
  const id = useId();
  if (doubts.length === 0) return null;
  return (
    <Alert variant="warning" role="note">
      <CircleHelp />
      <AlertTitle>{doubts.length === 1 ? "Was this name read right?" : "Were these names read right?"}</AlertTitle>
      {doubts.some(({ field }) => field !== "name") && (
        <AlertDescription>
          The built-in writer leaves out a title or an employer that it is not sure of.
        </AlertDescription>
      )}
      <ul className="grid min-w-0 grid-cols-1 gap-3 pt-1">
        {doubts.map(({ field, value }, index) => (
          <li key={`${field} ${value}`} className="grid grid-cols-1 gap-1.5">
            <p id={`${id}-${index}`}>
              {READ_AS[field]} <q className="font-medium">{value}</q>.
              {field === "name" && " The letter is signed with it."}
            </p>
            <div className="flex flex-wrap gap-1.5">
              <Button
                variant="outline"
                size="sm"
                aria-describedby={`${id}-${index}`}
                aria-disabled={editor.busy}
                onClick={() => editor.send({ type: "confirm", value }, "Confirmed.")}
              >
                That is right
              </Button>
              {field === "role" || field === "company" ? (
                <Button variant="ghost" size="sm" aria-describedby={`${id}-${index}`} onClick={onEditJob}>
                  Correct it
                </Button>
              ) : (
                <Link href="/profile" className={buttonVariants({ variant: "ghost", size: "sm" })}>
                  Correct it in Profile
                </Link>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Alert>
  );
}
