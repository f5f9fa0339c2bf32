"use client";

import { MAX_PASTE_CHARACTERS } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Spinner } from "@sincerely/ui/spinner";
import { Textarea } from "@sincerely/ui/textarea";
import { useId, useState } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import type { ResumeJson } from "@/lib/api-types";
import { ResumeDropZone } from "./resume-drop-zone";

type AddResumeProps = {
  initialText?: string;
  /** The id of the resume that this one takes the place of. */
  replace?: string;
  onAdded: (resume: ResumeJson) => void;
};

export function AddResume({ initialText = "", replace, onAdded }: AddResumeProps) {
  const id = useId();
  const [text, setText] = useState(initialText);
  const { run, pending, error } = useRequest();

  async function send(body: File | string) {
    if (typeof body === "string" && body.length > MAX_PASTE_CHARACTERS) {
      const limit = MAX_PASTE_CHARACTERS.toLocaleString("en");
      throw new Error(`That is over the limit of ${limit} characters. Paste only the resume, or add it as a file.`);
    }
    const query = new URLSearchParams(replace ? { replace } : {});
    onAdded(await api<ResumeJson>(`/api/resumes?${query}`, { method: "POST", body }));
  }

  return (
    <div className="grid gap-4 text-left">
      <ResumeDropZone busy={pending} onFile={(file) => run(() => send(file))} />
      <RequestError error={error} title={replace ? "Not replaced: your earlier resume is unchanged" : undefined} />
      <div className="grid gap-1.5">
        <Label htmlFor={id}>Or paste your resume</Label>
        <Textarea
          id={id}
          className="max-h-56 min-h-24"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      <Button className="justify-self-end" disabled={pending || !text.trim()} onClick={() => run(() => send(text))}>
        {pending && <Spinner />}
        {replace ? "Replace resume" : "Add resume"}
      </Button>
    </div>
  );
}
