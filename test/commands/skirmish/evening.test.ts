import { expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

test("an evening in the dungeon, from the door to the rest", () => {
  const table = new Fight()
    .hero("Brenna", { kit: "fighter", hardiness: 16, agility: 20 })
    .hero("Mira", { kit: "mage", hardiness: 12, charisma: 16 })
    .hero("Odo", { kit: "cleric", hardiness: 11, charisma: 12 })
    .teach("Mira", "Sleep")
    .define(
      {
        kind: "monster",
        name: "Viper",
        hp: 3,
        offence: 20,
        damage: -4,
        natural: 25,
        attacks: [{ type: "bite", effects: ["poison"] }],
      },
      {
        kind: "monster",
        name: "Ogre",
        hp: 40,
        armour: 1,
        size: -2,
        offence: 25,
        damage: 3,
        natural: -10,
        gold: "4d10",
      },
    );
  const play = (line: string, dice = {}, ...told: string[]) => {
    expect(table.do(line, dice), line).toEqual(told);
  };

  // An ambush: the party is off guard, and the viper's bite poisons Mira.
  table.and("/encounter add monster:goblin count:3 draft:door", "/encounter add monster:viper draft:door");
  play("/encounter start draft:door ambush:foes", {}, "begun", "Goblin joined", "Viper joined", "ambush");
  play(
    "@Mira /encounter go",
    { target: [1, 1, 1, 41, 70], blow: [24, 25, 0, 30], wound: [4, 2], physical: 46 },
    ...["Brenna inactive", "Mira inactive", "Odo inactive"],
    ...["Goblin > Brenna miss", "Goblin > Brenna light 1", "Goblin > Brenna miss"],
    ...["Viper > Mira light 1", "Mira physical 45 0/1", "Mira +poison"],
  );

  // A sleep spell takes two goblins of three. Odo's blow finds the third.
  play("@Brenna /attack target:viper");
  play("@Mira /cast spell:sleep target:goblin say:Hush now.");
  play(
    "@Odo /attack target:goblin",
    { blow: [65, 55], wound: [1, 1], mental: [31, 30, 90], member: 1 },
    "Brenna > Viper medium 7 kills",
    ...["Mira speech", "Mira uses Sleep on Goblin", "Goblin mental 30 1/3", "Goblin×2 +sleep"],
    ...["Odo > Goblin medium 6 kills", "Goblin×2 disable-action", "Mira hp -1"],
  );

  // The sleepers fall, and their purses go to the pile.
  play("@Brenna /repeat");
  play("@Mira /pass");
  play(
    "@Odo /repeat",
    { blow: [45, 95], wound: 3, gold: [1, 2, 4] },
    ...["Brenna > Goblin medium 8 kills", "Mira pass", "Odo > Goblin critical kills"],
    ...["Mira hp -1", "ended won", "spoils 7 gold"],
  );
  play("@Odo /gear take item:gold");

  // The poison ticks on the road until it is cured.
  play("/party travel steps:4", {}, "time 4", "Mira hp -4");
  play("@Odo /cast spell:cleanse", {}, "Odo uses Cleanse on Mira", "Mira -poison (cure)");
  play("/party travel steps:50", {}, "time 50");
  expect(table.status("Mira")).toMatchObject({ hp: 5, mp: 11, effects: [] });

  play(
    "/check who:party save:agility damage:1d6 reason:the floor gives way",
    { damage: 3, agility: [100, 50, 51] },
    ...["Brenna agility 100 1/1", "Mira agility 50 1/1", "Odo agility 50 0/1", "Odo hp -3"],
  );

  // The ogre takes 5 off the shield twice, and then it finds Odo.
  play("/encounter add monster:ogre", {}, "begun", "Ogre joined");
  table.and("@Mira /defend repeat:true", "@Odo /defend repeat:true");
  const guards = ["Brenna defend", "Mira defend", "Odo defend"];
  table.do("/rule heal target:Mira amount:2");
  play("@Brenna /defend", { blow: 60, shield: 6 }, ...guards, "Ogre > Brenna blocked", "Brenna shield 5");
  play("@Brenna /defend", { blow: 60, shield: 6 }, ...guards, "Ogre > Brenna blocked", "Brenna shield 0");
  expect(table.text).toContain("Shield breaks");
  expect(table.status("Brenna")).toMatchObject({ parry: 35 });
  play("@Odo /attack");
  play(
    "@Brenna /attack",
    { blow: [50, 0, 99], wound: [6, 6], target: [41, 71] },
    ...["Brenna > Ogre serious 17", "Mira defend", "Odo > Ogre miss", "Ogre > Odo serious 25 kills"],
  );
  play("@Mira /cast spell:bolt");
  play(
    "@Brenna /attack",
    { blow: 80, wound: 6, damage: 6, gold: [1, 1, 1, 1] },
    ...["Brenna > Ogre serious 17", "Mira uses Bolt on Ogre", "Ogre hp -11", "Ogre fall", "ended won"],
    "spoils 31 gold Mace×1 Buckler×1 Heavy leather×1",
  );
  play("@Brenna /gear take item:buckler");
  play("@Brenna /gear ready item:buckler", {}, "Brenna gear Buckler");

  // The rest: Brenna has hit and blocked, and one of the two skills grows.
  play("/party rest", { growth: [80, 10] }, "time", "Brenna growth edged");
  expect(table.status("Brenna")).toMatchObject({ hp: 16, offence: 37, block: 30 });
  expect(table.status("Mira")).toMatchObject({ hp: 12, mp: 16 });
  expect(table.status("Odo")).toMatchObject({ hp: 0, status: "dead", gold: 0 });
});
