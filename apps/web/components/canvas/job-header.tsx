import { Button } from "@sincerely/ui/button";
import { PencilLine } from "lucide-react";
import { useState } from "react";
import type { ApplicationJson } from "@/lib/api-types";
import { JobDialog } from "./job-dialog";

export function JobHeader({ application }: { application: ApplicationJson }) {
  const [correcting, setCorrecting] = useState(false);
  const { role, company, recipient } = application.job;

  return (
    <div className="mx-auto flex w-full max-w-[47rem] items-start gap-3 @xl:px-8 px-3 @xl:pt-5 pt-3 pb-1">
      <div className="wrap-anywhere min-w-0 flex-1">
        <h2 className="line-clamp-2 font-semibold font-serif @xl:text-2xl text-lg leading-tight tracking-tight">
          {role ?? "Role not named"}
        </h2>
        <p className="mt-0.5 line-clamp-2 text-muted-foreground text-sm">
          {company ?? "Company not named"} · {recipient ? `To ${recipient}` : "No recipient named"}
        </p>
      </div>
      <Button
        variant="ghost"
        size="sm"
        title="Edit job"
        className="-mr-2 text-muted-foreground"
        onClick={() => setCorrecting(true)}
      >
        <PencilLine /> <span className="@max-md:sr-only">Edit job</span>
      </Button>
      {correcting && <JobDialog application={application} onClose={() => setCorrecting(false)} />}
    </div>
  );
}
