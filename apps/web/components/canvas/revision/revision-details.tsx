import { isAsked, type RuleId } from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { useState } from "react";
import type { ProposalJson } from "@/lib/api-types";
import { Modal } from "../../shell/modal";

const ENDINGS: Record<ProposalJson["stats"]["status"], string> = {
  passed: "It ended with nothing left to try.",
  stalled: "It ended when another round would not have helped.",
  "out-of-budget": "It ended at the limit of rounds or model calls.",
  crashed: "It ended when the model failed.",
  cancelled: "You stopped it.",
};

const describeRule = (rule: RuleId) => (isAsked(rule) ? "your request" : rule.replaceAll("-", " "));
const describeTime = (ms: number) => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);

export function DetailsButton({ proposal, label = "Details" }: { proposal: ProposalJson; label?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        className="w-fit px-2 font-normal text-muted-foreground"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && (
        <Modal
          title="What was tried"
          description={
            proposal.details.length > 0
              ? `Each change is checked before you see it. ${ENDINGS[proposal.stats.status]}`
              : "No change was tried."
          }
          className="text-sm"
          onClose={() => setOpen(false)}
        >
          <Tries details={proposal.details} />
          <Costs stats={proposal.stats} />
        </Modal>
      )}
    </>
  );
}

function Tries({ details }: Pick<ProposalJson, "details">) {
  return (
    <ol className="grid gap-3 empty:hidden">
      {details.map(({ group, scope, attempt, rules, outcome, why }) => (
        <li key={`${group}-${scope}-${attempt}`} className="grid grid-cols-[5rem_1fr] items-start gap-x-2">
          <Badge variant={outcome === "kept" ? "success" : "secondary"}>
            {outcome === "kept" ? "Kept" : "Dropped"}
          </Badge>
          <div>
            <p className="font-medium first-letter:uppercase">
              {[...new Set(rules.map(describeRule))].join(", ")}
              <span className="font-normal text-muted-foreground">
                {scope === "paragraph" ? " · whole paragraph" : attempt > 1 && ` · try ${attempt}`}
              </span>
            </p>
            <p className="text-muted-foreground">{why}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Costs({ stats }: Pick<ProposalJson, "stats">) {
  const rows = [
    { work: "Writing changes", ...stats.generation },
    { work: "Checking them", ...stats.validation },
  ];
  return (
    <table className="text-right tabular-nums [&_tr>*]:py-1.5 [&_tr>:first-child]:text-left">
      <thead className="border-b text-muted-foreground text-xs">
        <tr>
          {["Work", "Calls", "Tokens", "Time"].map((heading) => (
            <th key={heading} scope="col" className="font-normal">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ work, calls, tokens, ms }) => (
          <tr key={work}>
            <th scope="row" className="font-normal">
              {work}
            </th>
            <td>{calls}</td>
            <td>{tokens.toLocaleString("en")}</td>
            <td>{describeTime(ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
