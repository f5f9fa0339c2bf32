import { DESCRIPTORS, isScale, type WritingStyleView } from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { cn } from "@sincerely/ui/lib/utils";
import { ScaleBar } from "./scale-bar";
import { DESCRIPTOR_NAMES, describe } from "./wording";

type DescriptorsProps = { view: Pick<WritingStyleView, "descriptors" | "overrides" | "unknown">; className?: string };

/** A style at a glance: bars for the scales and chips for the rest. */
export function Descriptors({ view: { descriptors, overrides, unknown }, className }: DescriptorsProps) {
  if (!descriptors) return null;
  const known = DESCRIPTORS.filter((descriptor) => !unknown.includes(descriptor));
  const setByUser = (descriptor: string) => (descriptor in overrides ? " · set by you" : "");
  return (
    <div className={cn("@container grid gap-4", className)}>
      <div className="grid @lg:grid-cols-3 gap-x-5 gap-y-3">
        {known.filter(isScale).map((scale) => (
          <div key={scale} className="grid content-between gap-1.5">
            <p className="flex flex-wrap justify-between gap-x-2 text-sm">
              <span className="text-muted-foreground">{DESCRIPTOR_NAMES[scale]}</span>
              <span className="font-medium">{describe(descriptors, scale) + setByUser(scale)}</span>
            </p>
            <ScaleBar style={descriptors} scale={scale} />
          </div>
        ))}
      </div>
      <ul className="flex flex-wrap gap-1.5">
        {known
          .filter((descriptor) => !isScale(descriptor))
          .map((descriptor) => (
            <li key={descriptor}>
              <Badge variant={descriptor in overrides ? "default" : "secondary"}>
                {describe(descriptors, descriptor) + setByUser(descriptor)}
              </Badge>
            </li>
          ))}
      </ul>
    </div>
  );
}
