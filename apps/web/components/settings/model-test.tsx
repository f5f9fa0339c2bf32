"use client";

import { Button } from "@sincerely/ui/button";
import type { ConnectionReport } from "@sincerely/workspace";
import { useEffect, useRef, useState } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import { type ModelEntry, requestOf } from "./model-entry";

function describe(report: ConnectionReport | null): string {
  if (!report) return "The test sends two fixed phrases and none of your text.";
  return report.callsTools
    ? "It answered, and it can call tools."
    : "It answered, but it cannot call tools. Rules will run the chat, and it will do the writing.";
}

export function ModelTest({ entry }: { entry: ModelEntry }) {
  const [report, setReport] = useState<ConnectionReport | null>(null);
  const { run, pending, error } = useRequest();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function test() {
    running.current = new AbortController();
    const { signal } = running.current;
    setReport(null);
    try {
      setReport(await api<ConnectionReport>("/api/model/check", { method: "POST", json: requestOf(entry), signal }));
    } catch (cause) {
      if (!signal.aborted) throw cause;
    }
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Button
          type="button"
          variant="outline"
          onClick={(event) =>
            pending ? running.current?.abort() : event.currentTarget.form?.reportValidity() && run(test)
          }
        >
          {pending ? "Stop the test" : "Test connection"}
        </Button>
        <p role="status" className="text-muted-foreground text-sm">
          {pending ? "Waiting for the model. Loading one can take a few minutes." : describe(report)}
        </p>
      </div>
      <RequestError title="The test failed" error={error} />
    </>
  );
}
