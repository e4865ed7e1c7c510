/** Lines that the examples of several commands begin with. */
export const STARTED = "/battle start scenario:river-crossing";
export const JOINED = "@player /battle join force:Red";
export const COPIED = "/scenario create name:Second Crossing from:river-crossing";
export const ARMOUR = "/battle start scenario:armoured-push";
export const SIEGE = "/battle start scenario:siege";
