import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { NextConfig } from "next";

// Next allows one development server for each output folder, and a build empties all of `.next` but its cache.
const devDistDir = `.next/cache/port-${process.env.PORT ?? "default"}`;

const config: NextConfig = {
  distDir: process.env.NODE_ENV === "development" ? devDistDir : ".next",
  // Next would take the outermost folder with a lockfile, and the build finds its libraries by paths from here.
  turbopack: { root: join(dirname(fileURLToPath(import.meta.url)), "..", "..") },
  // The optimiser needs a native library, which the package leaves out.
  images: { unoptimized: true },
  // An installed package's folder may be read-only.
  experimental: { isrFlushToDisk: false },
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Its request log would print addresses with their queries.
  logging: false,
  // They read their WebAssembly from beside their own files.
  serverExternalPackages: ["harper.js", "wasmagic"],
  // `pnpm typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
