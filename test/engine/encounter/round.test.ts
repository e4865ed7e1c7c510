import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const pair = (settings?: string) => new Fight(settings).hero("Ann").hero("Bob");
const turns = (traced: string[]) => traced.map((line) => line.split(" ")[0]).join(" ");

describe("declaring", () => {
  test("the round resolves when the last has declared, and until then a declaration can be changed", () => {
    const fight = pair().add("B");
    expect([fight.do("@Ann /attack"), fight.do("@Ann /defend say:Hold the door")]).toEqual([[], []]);
    expect(fight.do("@Bob /pass")).toEqual(["Ann speech", "Ann defend", "Bob pass", "B > Ann miss"]);
    expect(fight.text).toContain("Hold the door");
  });

  test("the GM may declare for anybody, for one round", () => {
    const fight = pair("absent:pass").add("B").and("/attack as:B target:Bob", "/defend as:Ann");
    expect(fight.round()).toEqual(["Ann defend", "Bob pass", "B > Bob miss"]);
    expect(fight.round()).toEqual(["Ann pass", "Bob pass", "B > Ann miss"]);
  });

  test.each([
    ["resolve:gm", "/campaign settings resolve:gm", "@Bob /pass"],
    ["resolve:gm for the channel", "/campaign settings resolve:gm here:true", "@Bob /pass"],
    ["a hold", "/encounter hold", "@Bob /pass"],
    ["a deed", "/status who:B", "@Bob /deed text:I bar the door"],
  ])("%s makes the round wait for the GM", (_, before, last) => {
    const fight = pair().add("B").and(before, "@Ann /pass");
    expect(fight.do(last)).toEqual([]);
    expect(fight.refusal("@Ann /encounter go")).toMatch(/Only the GM/);
    expect(turns(fight.do("/encounter go"))).toBe("Ann Bob B");
  });

  test("a hold and a deed are for one round", () => {
    const fight = pair()
      .add("B")
      .and("/encounter hold", "@Bob /deed text:I bar the door", "/encounter go", "@Ann /pass");
    expect(turns(fight.do("@Bob /pass"))).toBe("Ann Bob B");
  });

  test.each(["sleep", "madness"])("it does not wait for one in %s", (effect) => {
    expect(
      pair()
        .add("B")
        .afflict("Bob", effect)
        .do("@Ann /pass", effect === "madness" ? { oddity: 1 } : {}),
    ).toContain("Ann pass");
  });

  test("when nobody can choose, a press of Go by anybody plays one round", () => {
    const fight = pair().add("B").afflict("party", "paralysis");
    expect(fight.do("@stranger /encounter go")).toEqual([
      "Ann disable-action",
      "Bob disable-action",
      "B > Ann miss",
    ]);
  });
});

describe("those who did not declare", () => {
  test.each([
    ["repeat", "Ann > Y miss", "Bob > X miss"],
    ["defend", "Ann defend", "Bob defend"],
    ["pass", "Ann pass", "Bob pass"],
  ])("under absent:%s: %s, and with nothing to repeat, %s", (absent, ...actions) => {
    const fight = pair(`absent:${absent}`)
      .dummy("X")
      .dummy("Y")
      .and("@Ann /attack target:Y", "/encounter resolve");
    expect(fight.round().slice(0, 2)).toEqual(actions);
  });

  test.each([
    ["a spell without the mp", "/cast spell:Fireball", { damage: [1, 1], physical: 1 }],
    ["a weapon that was thrown", "/attack weapon:Javelin", {}],
  ])("attack in place of repeating %s", (_, line, dice) => {
    const fight = new Fight().hero("Ann").teach("Ann", "Fireball").gear("Ann", "Javelin").dummy();
    fight.do(`@Ann ${line}`, dice);
    expect(fight.round()[0]).toBe("Ann > Dummy miss");
  });
});

describe("a standing order", () => {
  test("repeats without a word, and once all orders stand, each press of Go plays one round", () => {
    const fight = pair().dummy().and("@Ann /defend repeat:true", "@Bob /pass");
    expect(fight.do("@Bob /attack repeat:true")).toEqual(["Ann defend", "Bob > Dummy miss", "Dummy pass"]);
    expect(fight.do("@Ann /encounter go")).toEqual(["Ann defend", "Bob > Dummy miss", "Dummy pass"]);
  });

  test("pauses while the character is at half its hp or less", () => {
    const fight = pair()
      .dummy()
      .and("@Ann /defend repeat:true", "@Bob /pass", "/rule damage target:Ann amount:8");
    expect(fight.do("@Bob /pass")).toContain("Ann defend");
    expect(fight.and("/rule damage target:Ann amount:1").do("@Bob /pass")).toEqual([]);
    expect(fight.do("/rule heal target:Ann amount:1")).toContain("Ann defend");
  });

  test("lapses when its means are spent, and the round waits for the player again", () => {
    const fight = pair().teach("Ann", "Bolt").dummy().and("@Ann /cast spell:Bolt repeat:true");
    for (const _ of [1, 2]) expect(fight.do("@Bob /pass", { damage: 1 })).toContain("Ann uses Bolt on Dummy");
    expect(fight.text).toContain("Ann’s standing order lapses. Bolt costs 4 mp, and Ann has 2.");
    expect(fight.do("@Bob /pass")).toEqual([]);
  });

  test("says so once when a round's wounds pause it", () => {
    const fight = pair().dummy().afflict("Ann", { name: "bleeding", hp: -5 }).and("@Ann /defend repeat:true");
    expect(fight.do("@Bob /pass")).not.toContain("Ann lapse");
    expect(fight.and("@Bob /pass").text).toContain("Ann’s standing order pauses while bloodied.");
    expect(fight.round()).not.toContain("Ann lapse");
  });

  test("does not repeat real dice", () => {
    const fight = new Fight("own-dice:on").hero("Ann").dummy();
    expect(fight.do("@Ann /attack roll:50 die:2 repeat:true")[0]).toBe("Ann > Dummy medium 4");
    expect(fight.do("@Ann /encounter go")[0]).toBe("Ann > Dummy miss");
  });
});

describe("the order", () => {
  test("is the characters in marching order, then allies, then foes in theirs", () => {
    const fight = pair()
      .add("X")
      .add("Pal", "side:ally")
      .add("Y")
      .and("/party order names:Pal, Bob", "/encounter order names:Y");
    expect(turns(fight.round())).toBe("Bob Ann Pal Y X");
  });

  test.each([
    [[50, 50, 50, 50], "X Bob Ann Y"],
    [[60, 50, 40, 60], "Ann Bob X Y"],
    [[60, 51, 42, 63], "Y X Bob Ann"],
  ])(
    "rolled %j, it adds agility or a positive natural defence, and ties go by the march",
    (initiative, order) => {
      const fight = new Fight("initiative:rolled")
        .hero("Ann")
        .hero("Bob", { agility: 23 })
        .add("X", "natural:20")
        .add("Y", "natural:-20");
      expect(turns(fight.round({ initiative }))).toBe(order);
    },
  );

  test.each([
    [1, "lair Ann Bob B"],
    [3, "Ann Bob lair B"],
    [9, "Ann Bob B lair"],
  ])("an event at place %i comes there every round", (place, order) => {
    const fight = pair().add("B").and(`/encounter event name:Tremor place:${place}`);
    expect([fight.round(), fight.round()].map(turns)).toEqual([order, order]);
    expect(turns(fight.and("/encounter event name:Tremor remove:true").round())).toBe("Ann Bob B");
  });

  test("a target that has fallen is replaced by the cascade", () => {
    const fight = pair().dummy("X").dummy("Y").dummy("Z").and("@Ann /attack target:X");
    expect(fight.do("@Bob /attack target:X", { blow: 99, target: 71 }).slice(0, 2)).toEqual([
      "Ann > X critical kills",
      "Bob > Z miss",
    ]);
  });

  test("nothing is spent on an action that cannot happen", () => {
    const fight = pair()
      .hero("Cy", { kit: "archer" })
      .teach("Bob", "Bolt")
      .dummy()
      .add("Lurker", "hidden:true")
      .and("@Bob /cast spell:Bolt", "@Cy /attack");
    expect(fight.do("@Ann /attack", { blow: 99 })).toEqual([
      "Ann > Dummy critical kills",
      "Bob no-target",
      "Cy no-target",
    ]);
    expect([fight.status("Bob").mp, fight.items("Cy")[0]]).toEqual([10, "Arrow×30"]);
  });

  test("at its end effects tick and expire, then morale is checked, then the distance closes", () => {
    const fight = new Fight()
      .hero("Ann")
      .add("B", "hp:2 courage:50")
      .afflict("B", "poison", "rounds:1")
      .and("/encounter distance distance:1");
    expect(fight.do("@Ann /pass", { morale: 50 }).slice(2)).toEqual([
      "B hp -1",
      "B -poison (time)",
      "B holds",
      "distance 0",
    ]);
  });
});

describe("defend", () => {
  test.each([
    ["fighter", "edged", { natural: 0, defence: 11 + 20 }],
    ["barbarian", "edged", { natural: 0, defence: 10 + 20 }],
    ["barbarian", "bite", { natural: 0, defence: 0 }],
    ["bare", "bite", { natural: 20, defence: 0 }],
  ])("a %s against three %s attackers has %j, from the round's first blow", (kit, attack, ladder) => {
    const fight = new Fight("initiative:rolled").hero("Ann", { kit }).add("B", `count:3 attack:${attack}`);
    expect(fight.do("@Ann /defend", { initiative: [1, 100] }).at(-1)).toBe("Ann defend");
    expect(fight.blows).toMatchObject([{ ladder }, { ladder }, { ladder }]);
  });
});
