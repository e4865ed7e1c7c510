import { expect, test } from "vitest";
import { partyOf } from "../../support/explorer.js";

const ROAD = `
name: Road
rooms:
  - { id: gate, name: The gate, text: Rust., rest: true, exits: { north: lane, south: out } }
  - { id: lane, name: The lane, text: Mud., exits: { north: ford, south: gate } }
  - id: ford
    name: The ford
    exits: { north: mill, south: lane }
    triggers: [{ when: enter, has: bell, say: A heron starts up. }]
  - id: mill
    name: The mill
    exits: { south: ford, north: attic }
    things:
      - { name: bell }
      - { name: cordial, gear: Healing potion }
      - name: wheel
        fixed: true
        triggers: [{ when: use, end: It turns. }, { when: use, say: It is stuck. }]
  - { id: attic, name: The attic, exits: { south: mill } }
`;

async function atTheMill() {
  const table = await partyOf(["fighter"]);
  table.files.set("road.yaml", ROAD);
  await table.say("@p0 /adventure import file:road.yaml", "@p0 /adventure start name:Road");
  await table.say("@p0 /go n", "@p0 /go n", "@p0 /go n");
  return table;
}

test("the map offers a walk back, which takes every step and tells only its end", async () => {
  const table = await atTheMill();
  const { picker } = (await table.say("@p0 /adventure show")).private;
  expect(picker.choices.map(({ label }) => label)).toEqual(["The gate", "The lane"]);
  const { text, data } = await table.press("p0", picker, picker.choices[0].value);
  expect([data.room.id, table.state.expedition.current.steps]).toEqual(["gate", 6]);
  expect(text).toMatch(/back through 2 rooms.*Rust/s);
  expect(text).not.toContain("Mud");
});

test("a walk stops where something happens", async () => {
  const table = await atTheMill();
  const { text, data } = await table.say("@p0 /do take bell", "@p0 /do go back to the gate");
  expect([data.room.id, text]).toEqual(["ford", expect.stringMatching(/The ford.*A heron/s)]);
  expect((await table.say("@p0 /go gate")).data.room.id).toBe("gate");
  expect(await table.refusal("@p0 /go gate")).toBe("The party is there already.");
});

test("an unseen room is no different from none", async () => {
  const table = await atTheMill();
  expect((await table.refusal("@p0 /go attic")).replace("attic", "moon")).toBe(
    await table.refusal("@p0 /go moon"),
  );
  expect(JSON.stringify(await table.suggest("go", "direction", "", "p0"))).not.toContain("attic");
});

test("gear is taken under both its names, nothing fires after an ending, and one who comes home is named", async () => {
  const table = await atTheMill();
  expect((await table.say("@p0 /do take cordial")).text).toContain("cordial (Healing potion)");
  const { text } = await table.say("/campaign gm", "/rule grant gold:7", "@p0 /do turn wheel");
  expect(text).toMatch(/It turns.*fightera comes home with 7 gold/s);
  expect(text).not.toContain("stuck");
});
