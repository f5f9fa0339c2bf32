import type { PulledModelView } from "@sincerely/models/downloads";
import { megabytes } from "@/hooks/use-local-models";

export function DownloadProgress({ model }: { model: PulledModelView }) {
  const bytes = model.download?.bytes ?? 0;
  return (
    <div className="flex min-w-36 flex-1 items-center gap-3 text-muted-foreground text-xs tabular-nums">
      <progress
        aria-label={model.title}
        className="h-1.5 w-0 flex-1 appearance-none overflow-hidden rounded-full bg-border [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-border [&::-webkit-progress-value]:bg-primary"
        value={bytes}
        max={model.bytes}
      />
      {bytes < model.bytes ? `${megabytes(bytes)} of ${megabytes(model.bytes)} MB` : "Trying it out"}
    </div>
  );
}
