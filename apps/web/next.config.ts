import type { NextConfig } from "next";

// Next allows one development server for each output folder, and a build empties all of `.next` but its cache.
const devDistDir = `.next/cache/port-${process.env.PORT ?? "default"}`;

const config: NextConfig = {
  distDir: process.env.NODE_ENV === "development" ? devDistDir : ".next",
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Its request log would print addresses with their queries.
  logging: false,
  // It reads its WebAssembly from beside its own file.
  serverExternalPackages: ["harper.js"],
  // `pnpm typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
