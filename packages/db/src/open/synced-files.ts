import { closeSync, fdatasyncSync, fsyncSync } from "node:fs";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { isFullDisk } from "../database-fault";
import { cannotBeSynced } from "./build-aside";

type Stream = { nfd?: number; node: { isFolder: boolean } };

/** The parts of Emscripten's file layer that PGlite's types leave out. */
type FileLayer = {
  FS: { streams: (Stream | null)[] };
  NODEFS: {
    stream_ops: { fsync?(stream: Stream): number };
    tryFSOperation(operation: () => void): void;
    convertNodeCode(error: NodeJS.ErrnoException): number;
  };
};

/** PGlite's files on disk, with the `fsync` that its own layer answers without doing. */
export class SyncedFiles extends NodeFS {
  /** The latest error that the system gave PostgreSQL. */
  lastError: Error | null = null;
  #layer: FileLayer | null = null;

  override async init(pg: PGlite, options: Parameters<NodeFS["init"]>[1]) {
    const preRun = [...(options.preRun ?? []), (module: unknown) => this.#extend(module as FileLayer)];
    return super.init(pg, { ...options, preRun });
  }

  /** Closes the files of a PostgreSQL that has crashed, as the system would for a process. */
  abandon(): void {
    const streams = this.#layer?.FS.streams.splice(0) ?? [];
    for (const descriptor of new Set(streams.map((stream) => stream?.nfd))) if (descriptor) closeSync(descriptor);
  }

  #extend(layer: FileLayer): void {
    this.#layer = layer;
    const { NODEFS } = layer;
    const { convertNodeCode } = NODEFS;
    NODEFS.convertNodeCode = (error) => {
      // PostgreSQL looks for missing files all the time, also while it cleans up after a real fault.
      if (error.code !== "ENOENT") this.lastError = error;
      // PostgreSQL reports a spent quota as an internal error, though the remedy is that of a full disk.
      return convertNodeCode(isFullDisk(error) ? { ...error, code: "ENOSPC" } : error);
    };
    NODEFS.stream_ops.fsync = (stream) => {
      NODEFS.tryFSOperation(() => sync(stream));
      return 0;
    };
  }
}

function sync({ nfd, node }: Stream): void {
  try {
    if (nfd !== undefined) (node.isFolder ? fsyncSync : fdatasyncSync)(nfd);
  } catch (error) {
    if (!node.isFolder || !cannotBeSynced(error)) throw error;
  }
}
