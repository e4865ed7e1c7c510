import { hasGm } from "../../engine/campaign/gms.js";
import { refuse } from "../../engine/core/refusal.js";
import { command } from "../frame/command.js";
import { roleMention, userMention } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { choice, role, user } from "../options/basic.js";

const GM_LIMIT = 25;

export const gm = command({
  name: "campaign gm",
  summary: "Hand over the campaign, add or remove a co-GM, or name a GM role",
  who: "manager",
  options: {
    user: optional(user, "The new GM; with nothing given, shows who the GMs are"),
    action: optional(choice(["hand-over", "add", "remove"]), "Hand over if left out; add makes a co-GM"),
    role: optional(role, "Everybody with this role is a GM too"),
  },
  examples: ["/campaign gm user:friend action:add"],
  run(call, { user: named, action = "hand-over", role }) {
    const { gms } = call.state;
    const user = named ?? (!role && !hasGm(call.state) ? call.request.speaker.id : undefined);
    if (!user && !role) {
      return {
        private: `🎩 The GM: ${[...gms.users.map(userMention), ...(gms.role ? [roleMention(gms.role)] : [])].join(", ")}.`,
      };
    }
    if (action === "remove" && user && !gms.users.includes(user))
      refuse(`${userMention(user)} is not named as a GM.`);
    if (action === "remove" && role && gms.role !== role) refuse(`${roleMention(role)} is not the GM role.`);
    if (user) {
      const others = action === "hand-over" ? [] : gms.users.filter((other) => other !== user);
      if (action === "add" && others.length >= GM_LIMIT)
        refuse(`A campaign names at most ${GM_LIMIT} GMs. Use a role.`);
      gms.users = action === "remove" ? others : [...others, user];
      call.emit({
        type: "gm",
        user,
        change: ({ "hand-over": "handed", add: "added", remove: "removed" } as const)[action],
      });
    }
    if (role) gms.role = action === "remove" ? undefined : role;
    if (!hasGm(call.state)) refuse("That would leave the campaign with no GM. Hand it over instead.");
    return {
      public:
        role && `🎩 Those with ${roleMention(role)} are ${action === "remove" ? "no longer" : "now"} GMs.`,
    };
  },
});
