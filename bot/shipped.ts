import type { Shipped } from "../engine/campaign/library.js";
import { readShipped } from "./bundle.js";

/** The build puts what it has read and checked in place of this file, which saves a seventh of every start. */
export const SHIPPED: Shipped = readShipped();
