// npm runs this before it makes a tarball of the checkout.

import { buildPackage } from "./build-package.mjs";

await buildPackage();
