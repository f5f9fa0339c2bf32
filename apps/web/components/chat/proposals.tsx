import type { ProposalId } from "@sincerely/ai";
import { listFacts, NUDGES } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import type { PreferenceChange } from "@sincerely/workspace";
import { Check, CircleHelp } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { correctFact, saveFact } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { ProfileJson } from "@/lib/api-types";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { ToolNote } from "./tool-note";

export function FactProposal({ text, saved }: { text: string; saved: boolean }) {
  const profile = useSWR<ProfileJson>("/api/profile", api);
  return (
    <Proposal
      title={{ proposed: "Add this to your facts?", saved: "Added to your facts" }}
      detail={text}
      saved={saved || (profile.data?.notes.some((note) => note.text === text) ?? false)}
      save={() => saveFact(text)}
    />
  );
}

export function CorrectionProposal({ draftId, ...correction }: { draftId: string; text: string; replaces: string }) {
  const { resumes = [], notes = [] } = useSWR<ProfileJson>("/api/profile", api).data ?? {};
  const facts = [null, ...resumes].flatMap((resume) => listFacts(resume?.content ?? null, notes));
  return (
    <Proposal
      title={{ proposed: "Correct this fact too?", saved: "Corrected in your facts" }}
      detail={correction.text}
      saved={facts.some(({ text }) => text === correction.text)}
      save={() => correctFact(draftId, correction)}
    />
  );
}

type PreferenceProps = {
  change: PreferenceChange;
  /** Why a saved nudge will not show in the next letter. */
  notices?: string[];
  saved: boolean;
  proposal: ProposalId;
  /** The confirmation is recorded in the reply, which the server stores only once it has ended. */
  stored: boolean;
};

export function PreferenceProposal({ change, notices, saved, proposal, stored }: PreferenceProps) {
  const [answer, setAnswer] = useState<Pick<PreferenceProps, "notices">>({});
  return (
    <Proposal
      title={{ proposed: "Use this for later drafts?", saved: "Saved for later drafts" }}
      detail={describeChange(change)}
      saved={saved}
      notice={(notices ?? answer.notices)?.join(" ")}
      save={async () =>
        setAnswer(await api("/api/user/preferences", { method: "POST", json: { ...change, proposal } }))
      }
      waiting={!stored}
    />
  );
}

function describeChange({ nudges = [], neverUse = [], letterWords }: PreferenceChange): string {
  const lines: string[] = [...nudges.map((nudge) => NUDGES[nudge].label), ...neverUse.map((word) => `Never “${word}”`)];
  if (letterWords !== undefined)
    lines.push(letterWords ? `Letters up to ${letterWords} words` : "No set letter length");
  return lines.join(" · ");
}

type Props = {
  title: { proposed: string; saved: string };
  detail: string;
  notice?: string;
  saved: boolean;
  waiting?: boolean;
  save: () => Promise<unknown>;
};

/** What was only proposed is saved by the user's click, never by a model. */
function Proposal({ title, detail, notice, saved, waiting, save }: Props) {
  const confirm = useRequest();
  const [confirmed, setConfirmed] = useState(false);
  const busy = waiting || confirm.pending;
  if (saved || confirmed)
    return (
      <ToolNote icon={<Check className="text-success" />} title={title.saved} detail={detail}>
        {notice && (
          <p role="status" className="mt-1">
            {notice}
          </p>
        )}
      </ToolNote>
    );
  return (
    <ToolNote icon={<CircleHelp />} title={title.proposed} detail={detail}>
      <Button
        size="sm"
        variant="outline"
        className="my-2"
        aria-disabled={busy}
        onClick={async () => !busy && setConfirmed(await confirm.run(save))}
      >
        Confirm
      </Button>
      <RequestError error={confirm.error} />
    </ToolNote>
  );
}
