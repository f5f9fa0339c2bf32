"use client";

import { Badge } from "@sincerely/ui/badge";
import { Code } from "@sincerely/ui/code";
import type { ModelSettingsView } from "@sincerely/workspace";
import useSWR from "swr";
import { Loading } from "@/components/shell/loading";
import { TitledCard } from "@/components/shell/titled-card";
import { api } from "@/lib/api-client";
import { ModelDisclosure } from "./model-disclosure";
import { ModelForm } from "./model-form";

export function ModelCard() {
  const { data: settings, error, mutate } = useSWR("/api/model", api<ModelSettingsView>);
  return (
    <TitledCard
      title="Model"
      aside={settings && <Badge className="wrap-anywhere">{settings.writer?.id ?? "Built-in writer"}</Badge>}
    >
      {!settings && <Loading what="the model" error={error} onRetry={mutate} />}
      {settings?.lockedBy === null && <ModelForm saved={settings.saved} onSaved={() => mutate()} />}
      {settings?.lockedBy && (
        <>
          <ModelDisclosure destination={settings.writer?.origin ?? null} />
          <p className="text-muted-foreground text-sm leading-relaxed">
            {settings.lockedBy === "owner" ? (
              "Only the owner of this install can change the model."
            ) : (
              <>
                <Code>SINCERELY_MODEL</Code> sets this model. To choose one here, unset it and restart Sincerely.
              </>
            )}
          </p>
        </>
      )}
    </TitledCard>
  );
}
