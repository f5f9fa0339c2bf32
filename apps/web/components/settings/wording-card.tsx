"use client";

import Link from "next/link";
import useSWR from "swr";
import { api } from "@/lib/api-client";
import type { LearningJson } from "@/lib/api-types";
import { AlwaysKeep } from "../keeping/always-keep";
import { CutList } from "../keeping/cut-list";
import { Loading } from "../shell/loading";
import { TitledCard } from "../shell/titled-card";
import { ChangeChart } from "./change-chart";

export function WordingCard() {
  const { data, error, mutate } = useSWR("/api/user/learning", api<LearningJson>, { dedupingInterval: 0 });
  return (
    <TitledCard
      title="Your wording"
      description="What you keep and what you cut carry over, so that each letter needs fewer changes."
      aside={
        <Link href="/profile#wordings" className="py-0.5 text-primary text-sm underline underline-offset-4">
          Edit it in Profile
        </Link>
      }
    >
      <AlwaysKeep />
      {data ? (
        <>
          <section aria-label="How much you changed" className="grid grid-cols-1 gap-2 border-t pt-4 text-sm">
            <h3 className="font-medium">How much you changed</h3>
            <ChangeChart letters={data.letters} />
          </section>
          <section aria-label="What stays out" className="grid grid-cols-1 gap-2 border-t pt-4 text-sm">
            <h3 className="font-medium">What stays out</h3>
            <p className="text-muted-foreground">
              {data.cuts.length === 0 && "Nothing yet. "}A stock sentence or a fact that you cut from two approved
              letters stays out of later ones.
            </p>
            {data.cuts.length > 0 && <CutList cuts={data.cuts} />}
          </section>
        </>
      ) : (
        <Loading what="your letters and cuts" error={error} onRetry={mutate} />
      )}
    </TitledCard>
  );
}
