import type { Doubt, Instruction, Plan } from "@sincerely/core";
import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button, buttonVariants } from "@sincerely/ui/button";
import { CircleHelp, Plus } from "lucide-react";
import Link from "next/link";
import { useId, useState } from "react";
import type { PlanJson } from "@/lib/api-types";
import { OwnWords, PlanButton, PlanPart } from "./plan-parts";
import { PlanStory, PlanThemes } from "./plan-themes";
import type { PlanEditor } from "./use-plan-editor";

const CLOSES: Record<Plan["close"], string> = {
  interview: "The letter ends by asking for an interview.",
  call: "The letter ends by asking for a call.",
};

type Props = { plan: PlanJson | null; motive: string | undefined; editor: PlanEditor; onEditJob: () => void };

/** What the cover letter says, in its order. With no resume there is no plan, but the motive can be given already. */
export function LetterPlan({ plan, motive, editor, onEditJob }: Props) {
  return (
    <section aria-label="Plan" tabIndex={-1} className="wrap-anywhere grid grid-cols-1 gap-2 outline-none">
      <div className="px-1">
        <h3 className="font-medium">The plan of your cover letter</h3>
        <p className="text-muted-foreground">
          Change it, and the letter follows. Your own words go in with only spelling and capitals mended, so whole
          sentences addressed to the employer work best.
        </p>
      </div>
      {plan && <PlanDoubts doubts={plan.doubts} editor={editor} onEditJob={onEditJob} />}
      <div className="divide-y rounded-xl border bg-card">
        <PlanPart title="Why this employer">
          <OwnWords
            editor={editor}
            name="motive"
            label="Your reason"
            labelHidden
            placeholder="Your own reason. Sincerely never makes one up."
            stored={motive}
            onSave={(text) => editor.save({ type: "motive", text }, `Your reason is ${text ? "saved" : "removed"}.`)}
          />
        </PlanPart>
        {plan ? (
          <>
            <PlanThemes plan={plan} editor={editor} />
            <PlanStory plan={plan} editor={editor} />
            <Gap gap={plan.gap} editor={editor} />
            {plan.instructions.length > 0 && (
              <PlanPart title="What the post tells you to include">
                {plan.instructions.map((instruction) => (
                  <Reply key={instruction.quote} instruction={instruction} editor={editor} />
                ))}
              </PlanPart>
            )}
            <PlanPart title="The close">
              <p className="-mt-1 text-muted-foreground">{CLOSES[plan.close]}</p>
            </PlanPart>
          </>
        ) : (
          <PlanPart title="What you bring">
            <p className="text-muted-foreground">The rest of the plan is made from your resume.</p>
            <Link href="/profile" className={buttonVariants({ variant: "outline", size: "sm", className: "w-fit" })}>
              Add it in Profile
            </Link>
          </PlanPart>
        )}
      </div>
    </section>
  );
}

/** Nobody is asked to explain a gap: it is one quiet line until the user opens it. */
function Gap({ gap, editor }: { gap: string | null; editor: PlanEditor }) {
  const [open, setOpen] = useState(false);
  return (
    <div tabIndex={-1} className="outline-none">
      {gap || open ? (
        <PlanPart title="A career gap or change">
          <OwnWords
            editor={editor}
            name="gap"
            label="One sentence, only if you want the letter to speak of it."
            stored={gap}
            onSave={(text) => editor.save({ type: "gap", text }, `Your sentence is ${text ? "saved" : "removed"}.`)}
            onClose={open ? () => setOpen(false) : undefined}
          >
            <PlanButton
              editor={editor}
              className="-ml-2 w-fit"
              onClick={() => editor.send({ type: "gap", text: "" }, "Your sentence is removed.")}
            >
              Remove this sentence
            </PlanButton>
          </OwnWords>
        </PlanPart>
      ) : (
        <div className="@md:px-2 px-1 py-2">
          <PlanButton
            editor={editor}
            aria-disabled={false}
            className="h-auto min-h-7 max-w-full whitespace-normal text-left text-sm"
            onClick={() => setOpen(true)}
          >
            <Plus /> Add a sentence on a career gap or change, if you want
          </PlanButton>
        </div>
      )}
    </div>
  );
}

function Reply({ instruction: { quote, reply }, editor }: { instruction: Instruction; editor: PlanEditor }) {
  const passed = "You passed on this.";
  return (
    <OwnWords
      editor={editor}
      name={`reply ${quote}`}
      label={<q className="text-foreground">{quote}</q>}
      placeholder="Your answer, as a whole sentence"
      stored={reply}
      onSave={(text) => editor.save({ type: "reply", quote, text }, text ? "Your answer is saved." : passed)}
    >
      {reply === "" ? (
        <p className="text-[0.8125rem] text-muted-foreground">{passed} You can still answer it.</p>
      ) : (
        <PlanButton
          editor={editor}
          className="-mt-1 -ml-2 w-fit"
          onClick={() => editor.send({ type: "reply", quote, text: "" }, passed)}
        >
          Pass on this
        </PlanButton>
      )}
    </OwnWords>
  );
}

const READ_AS: Record<Doubt["field"], string> = {
  role: "The role was read as",
  company: "The company was read as",
  title: "A job title of yours was read as",
  employer: "An employer of yours was read as",
  name: "Your name was read as",
};

type DoubtsProps = { doubts: Doubt[]; editor: PlanEditor; onEditJob: () => void };

function PlanDoubts({ doubts, editor, onEditJob }: DoubtsProps) {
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
