import type { NextConfig } from "next";

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Its request log would print addresses with their queries.
  logging: false,
  // `pnpm typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
