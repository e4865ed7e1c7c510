import { readShipped } from "../bundle.js";

// A shipped entry that breaks its schema, or names a missing one, fails the build here.
readShipped();
