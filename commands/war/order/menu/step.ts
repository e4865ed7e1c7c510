import { stampOf } from "../../../../engine/campaign/battles.js";
import type { Table } from "../../../../engine/core/json.js";
import type { SeenUnit } from "../../../../engine/view/battle.js";
import type { Look } from "../../../frame/call.js";
import { lines, small } from "../../../frame/markup.js";
import type { Button, Message, Picker } from "../../../frame/message.js";
import { figure } from "../../../wording/phrases.js";
import { patchOf } from "../../access/editing.js";
import type { OrderContext } from "../give.js";

export const MENU = "order menu";
const MOST_CHOICES = 75;

export type Chosen = Table<string | number | boolean | undefined>;

/** The controls of one step of the menu. Each keeps `as`, and works for this turn alone. */
export class MenuStep {
  readonly #stamp: string;
  readonly #as?: string;

  constructor({ campaign, request }: Look, { record }: Pick<OrderContext, "record">) {
    this.#stamp = stampOf(campaign.state, record);
    this.#as = request.options.as;
  }

  button(label: string, command: string, chosen: Chosen = {}): Button {
    const given = Object.entries(patchOf({ as: this.#as, ...chosen }));
    const options = Object.fromEntries(given.map(([name, value]) => [name, `${value}`]));
    return { label, command, options, stamp: this.#stamp };
  }

  /** A question, and a list of answers that become `option`. */
  ask(
    text: string,
    { label: prompt, ...press }: Button,
    option: string,
    choices: Picker["choices"],
    buttons: Button[][] = [],
  ): Message {
    const more = choices.length - MOST_CHOICES;
    return {
      text: lines(
        text,
        more > 0 && small(`${figure(more)} more are not listed: type their names to /order.`),
      ),
      picker:
        choices.length > 0
          ? { ...press, option, prompt, choices: choices.slice(0, MOST_CHOICES) }
          : undefined,
      buttons: buttons.filter((row) => row.length > 0),
    };
  }
}

/** Some units, for which an order is being put together. */
export interface Draft {
  context: OrderContext;
  step: MenuStep;
  units: SeenUnit[];
  /** The options that name them. */
  whom: Chosen;
  /** Their names, in words. */
  title: string;
}
