import type { Ruling } from "@sincerely/core";
import { cn } from "@sincerely/ui/lib/utils";
import { CircleCheck, CircleDashed, CircleHelp, X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { ApplicationJson, FactJson } from "@/lib/api-types";
import { factsWithIds, placeOf } from "../../editor/problem-wording";
import { showFact } from "../../profile/date-text";
import { OwnWords, PlanButton } from "../plan/plan-parts";
import type { PlanEditor } from "../plan/use-plan-editor";
import { LinePicker } from "./line-picker";

const LEVELS = {
  shown: { Icon: CircleCheck, label: "Met", colour: "text-success" },
  perhaps: { Icon: CircleHelp, label: "Perhaps met", colour: "text-warning" },
  missing: { Icon: CircleDashed, label: "Not shown", colour: "text-muted-foreground" },
};

/** A null `shows` takes a ruling back. */
const describeRuling = (shows: boolean | null): string =>
  shows === null ? "Taken back." : shows ? "Noted: that line shows it." : "Noted: that line does not show it.";

type Props = {
  match: ApplicationJson["requirements"][number];
  facts: FactJson[];
  /** Those on this requirement. */
  rulings: Ruling[];
  editor: PlanEditor;
};

/** One line of the post, the user's lines that bear on it, and the ways to overrule that. */
export function Requirement({ match: { requirement, level, factIds, perhapsIds }, facts, rulings, editor }: Props) {
  const id = useId();
  const [open, setOpen] = useState<"picker" | "own-words" | null>(null);
  const { Icon, label, colour } = LEVELS[level];
  const rulingOn = ({ key }: FactJson) => rulings.find(({ fact }) => fact === key)?.shows;
  // One question at a time: a No brings the next.
  const [asked] = level === "perhaps" ? factsWithIds(facts, perhapsIds) : [];
  // Someone who rules a line out may know a better one than those that take its place.
  const isUnsettled = level !== "shown" || rulings.some(({ shows }) => !shows);

  const rule = ({ key }: FactJson, shows: boolean | null) =>
    editor.send({ type: "rule", ask: requirement, fact: key, shows }, describeRuling(shows));
  const lineOf = (fact: FactJson) => ({ fact, id: `${id}-${fact.id}` });
  const ruling = (fact: FactJson, shows: boolean | null) => ({
    editor,
    "aria-describedby": `${id} ${lineOf(fact).id}`,
    onClick: () => rule(fact, shows),
  });
  const opener = (part: typeof open) => ({
    editor,
    variant: level === "missing" ? ("outline" as const) : ("ghost" as const),
    "aria-describedby": id,
    onClick: () => editor.busy || setOpen(part),
  });

  return (
    <li tabIndex={-1} className="flex items-start gap-2.5 p-3 outline-none">
      <Icon role="img" aria-label={label} className={cn("mt-0.5 size-4 shrink-0", colour)} />
      <div className="wrap-anywhere grid min-w-0 flex-1 gap-1.5">
        <p id={id} className="font-medium">
          {requirement}
        </p>
        {factsWithIds(facts, factIds).map((fact) => (
          <Line key={fact.id} {...lineOf(fact)} ruled={rulingOn(fact) && "You chose this"}>
            {rulingOn(fact) ? (
              <PlanButton {...ruling(fact, null)}>Take back</PlanButton>
            ) : (
              <PlanButton {...ruling(fact, false)}>
                <X /> Not this line
              </PlanButton>
            )}
          </Line>
        ))}
        {asked && (
          <>
            <p className="text-muted-foreground">Is it this?</p>
            <Line key={asked.id} {...lineOf(asked)}>
              <PlanButton variant="outline" className="min-w-12" {...ruling(asked, true)}>
                Yes
              </PlanButton>
              <PlanButton variant="outline" className="min-w-12" {...ruling(asked, false)}>
                No
              </PlanButton>
            </Line>
          </>
        )}
        {facts
          .filter((fact) => rulingOn(fact) === false)
          .map((fact) => (
            <Line key={fact.id} {...lineOf(fact)} ruled="You ruled this out" dimmed>
              <PlanButton {...ruling(fact, null)}>Take back</PlanButton>
            </Line>
          ))}
        {isUnsettled && open !== "own-words" && (
          <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1.5">
            {level === "missing" && <p className="text-muted-foreground">Not shown in your resume</p>}
            <div className="ml-auto flex flex-wrap gap-1.5">
              {facts.length > 0 && (
                <PlanButton aria-haspopup="dialog" {...opener("picker")}>
                  {level === "missing" ? "Pick a line" : "Pick another line"}
                </PlanButton>
              )}
              <PlanButton {...opener("own-words")}>I do have this</PlanButton>
            </div>
          </div>
        )}
        {open === "own-words" && (
          <OwnWords
            editor={editor}
            name={`have ${requirement}`}
            label="Say it in one sentence of your own, as you would to the employer. It goes into this letter, and is kept with your facts."
            action="Add and pin"
            onSave={(text) => editor.save({ type: "have", ask: requirement, text }, "Your fact is saved and pinned.")}
            onClose={() => setOpen(null)}
          />
        )}
        {open === "picker" && (
          <LinePicker
            requirement={requirement}
            facts={facts}
            onPick={(fact) => {
              rule(fact, true);
              setOpen(null);
            }}
            onClose={() => setOpen(null)}
          />
        )}
      </div>
    </li>
  );
}

type LineProps = { id: string; fact: FactJson; ruled?: string | false; dimmed?: boolean; children: ReactNode };

function Line({ id, fact, ruled, dimmed, children }: LineProps) {
  return (
    <div className={cn("border-l-2 pl-2.5", dimmed && "border-dashed text-muted-foreground")}>
      <p id={id} className="text-[0.8125rem]">
        {showFact(fact)}
      </p>
      <div className="flex flex-wrap items-center gap-x-2">
        <p className="min-w-0 flex-1 basis-24 text-muted-foreground text-xs">
          {ruled && <span className="font-medium">{ruled} · </span>}
          {placeOf(fact)}
        </p>
        <div className="ml-auto flex gap-1.5">{children}</div>
      </div>
    </div>
  );
}
