"""Random maps with random minds, and what the rules say that their creatures do, in plain networkx."""

from math import inf

import networkx as nx

PICKS = ("nearest", "farthest", "weakest", "strongest")


def random_condition(rng, depth=0):
    makers = [
        lambda: {"health_at_most": rng.randint(1, 3)},
        lambda: {"enemy_within": rng.choice([0, 1, 2, 3, 8])},
        lambda: {"wounded": rng.random() < 0.5},
        lambda: {"count": {"figures": "allies", "within": rng.randint(0, 2)}},
        lambda: {"count": {"figures": "heroes", "only": {"wounded": True}}},
        lambda: {"count": {"figures": "enemies", "within": 1, "of": "home"}},
        lambda: {"flag": ["alarm"]},
    ]
    if depth < 2:
        makers += [
            lambda: {"not": random_condition(rng, depth + 1)},
            lambda: {"any": [random_condition(rng, depth + 1) for _ in range(2)]},
        ]
    return rng.choice(makers)() | (rng.choice(makers)() if rng.random() < 0.3 else {})


def random_rule(rng, names):
    rule = {"do": rng.choice(["attack", "attack", "approach", "approach", "flee", "patrol", "use", "wait"])}
    if rng.random() < 0.5 or rule["do"] == "wait":
        rule["if"] = random_condition(rng)
    if rule["do"] == "use":
        rule["ability"] = "mend"
    if rule["do"] not in ("patrol", "wait"):
        rule["pick"] = rng.choice(PICKS)
    if rule["do"] in ("approach", "flee") and rng.random() < 0.4:
        rule["to"] = rng.choice([{"area": [rng.choice(names)]}, "allies", "heroes"])
    return rule


def random_map(rng, *, plain=False):
    """The data of a scenario. On a `plain` one, all have the default mind and the ground is level."""
    size = rng.randint(4, 22)
    names = [f"a{number:02}" for number in range(size)]
    areas = {name: {"links": [], "one_way": []} for name in names}
    is_rough = not plain and rng.random() < 0.6
    pairs = {(rng.randrange(max(0, far - 3), far), far) for far in range(1, size) if rng.random() < 0.95}
    pairs |= {tuple(sorted(rng.sample(range(size), 2))) for _ in range(size // 4)}
    for pair in sorted(pairs):
        one, other = rng.sample(pair, 2)
        areas[names[one]]["one_way" if is_rough and rng.random() < 0.2 else "links"].append(names[other])
    for area in areas.values():
        if is_rough and rng.random() < 0.25:
            area["terrain"] = rng.choice(["mud", "bog"])
    heroes = {
        name: {"area": rng.choice(names), "health": rng.choice([3, 6, 6])}
        for name in ("cy", "ann", "bo")[: rng.randint(1, 3)]
    }
    kinds = {
        f"kind{letter}": {"range": rng.randint(0, 2), "health": rng.randint(1, 4), "damage": 1}
        for letter in "abcd"
    }
    spawns = [
        {"creature": rng.choice(list(kinds)), "area": rng.choice(names)} for _ in range(rng.randint(1, 11))
    ]
    data = {
        "format": 1,
        "title": "Random",
        "areas": areas,
        "heroes": heroes,
        "creatures": kinds,
        "spawns": spawns,
        "goal": {"survive": 3},
        "events": [
            {"on": "creature-enters", "area": [rng.choice(names)], "repeat": True, **effect}
            for effect in ({"set": ["alarm"]}, {"unset": ["alarm"]})
        ],
    }
    if plain:
        return data
    has_sides = rng.random() < 0.4
    for name, kind in kinds.items():
        kind |= {"mind": name, "speed": rng.randint(1, 3), "route": rng.sample(names, rng.randint(0, 3))}
        kind["side"] = rng.choice(["creatures", "rivals", "heroes"]) if has_sides else "creatures"
    data["events"].append(
        {
            "on": "creature-enters",
            "area": [rng.choice(names)],
            "repeat": True,
            "effects": [{"do": "damage", "amount": 1}],
        }
    )
    aim = {"figures": "allies", "within": 1, "only": {"wounded": True}}
    return data | {
        "minds": {
            name: {"rules": [random_rule(rng, names) for _ in range(rng.randint(2, 5))]} for name in kinds
        },
        "abilities": {"mend": {"aim": aim, "effects": [{"do": "heal", "amount": 1}]}},
        "terrains": {"mud": {"cost": 2}, "bog": {"cost": 3}},
        "sides": {"rivals": {}},
    }


class Oracle:
    """It reads the scenario's data, and of the game only where the figures are and how they fare."""

    def __init__(self, data):
        self.data = data
        self.ways = nx.DiGraph()
        self.ways.add_nodes_from(data["areas"])
        for name, area in data["areas"].items():
            for other in area["links"] + area["one_way"]:
                self.ways.add_edge(name, other, weight=self.cost(other))
            for other in area["links"]:
                self.ways.add_edge(other, name, weight=self.cost(name))
        self.walking = dict(nx.all_pairs_dijkstra_path_length(self.ways))
        self.shooting = dict(nx.all_pairs_shortest_path_length(self.ways.to_undirected()))

    def cost(self, area):
        terrain = self.data["areas"][area].get("terrain")
        return self.data["terrains"][terrain]["cost"] if terrain else 1

    def intent(self, game, me):
        """The action, the rule's number, the ids of the picks, and the first steps."""
        self.game, self.me, self.here = game, me, game.board.areas[me.area]
        kind = self.data["creatures"][me.kind.id]
        rules = (
            self.data["minds"][kind["mind"]]["rules"]
            if "mind" in kind
            else [{"do": "attack"}, {"do": "approach"}]
        )
        for number, rule in enumerate(rules):
            if self.holds(rule.get("if", {})) and (done := getattr(self, rule["do"])(rule, kind)):
                return done[0], number, sorted(getattr(each, "id", each) for each in done[1]), sorted(done[2])
        return "wait", None, [], []

    def place(self, thing):
        return thing if isinstance(thing, str) else self.game.board.areas[thing.area]

    def shot(self, thing, origin=None):
        return self.shooting[origin or self.here].get(self.place(thing), inf)

    def walk(self, thing, origin=None):
        return self.walking[origin or self.here].get(self.place(thing), inf)

    def group(self, name):
        heroes = [hero for hero in self.game.heroes if hero.health]
        others = [each for each in heroes + self.game.creatures if each is not self.me]
        return (
            heroes
            if name == "heroes"
            else [each for each in others if (each.side == self.me.side) == (name == "allies")]
        )

    def named(self, to):
        if isinstance(to, str):
            return self.group(to)
        if "area" in to:
            return to["area"]
        origin = self.game.board.areas[self.me.memory.home] if "of" in to else None
        return [
            each
            for each in self.group(to["figures"])
            if self.shot(each, origin) <= to.get("within", inf)
            and ("only" not in to or each.health < each.base.health)
        ]

    def holds(self, condition):
        tests = {
            "health_at_most": lambda most: self.me.health / 2 <= most,
            "enemy_within": lambda reach: any(self.shot(each) <= reach for each in self.group("enemies")),
            "wounded": lambda wanted: (self.me.health < self.me.base.health) == wanted,
            "count": lambda to: bool(self.named(to)),
            "flag": self.game.flags.issuperset,
            "not": lambda part: not self.holds(part),
            "any": lambda parts: any(map(self.holds, parts)),
        }
        return all(tests[key](value) for key, value in condition.items())

    def pick(self, rule, targets, distance):
        measure = {
            "nearest": distance,
            "farthest": lambda each: -distance(each),
            "weakest": lambda each: getattr(each, "health", 0),
            "strongest": lambda each: -getattr(each, "health", 0),
        }[rule.get("pick", "nearest")]
        for key in (measure, distance):
            least = min(map(key, targets), default=0)
            targets = [each for each in targets if key(each) == least]
        return targets

    def attack(self, rule, kind):
        picked = self.pick(
            rule, [each for each in self.group("enemies") if self.shot(each) <= kind["range"]], self.shot
        )
        return picked and ("attack", picked, [])

    def approach(self, rule, kind):
        picked = self.pick(
            rule, [each for each in self.named(rule.get("to", "enemies")) if self.walk(each) < inf], self.walk
        )
        steps = [
            step
            for step in self.ways[self.here]
            if any(self.cost(step) + self.walk(each, step) == self.walk(each) for each in picked)
        ]
        return steps and ("move", picked, steps)

    def flee(self, rule, kind):
        targets = [each for each in self.named(rule.get("to", "enemies")) if self.shot(each) < inf]
        safety = {
            area: min((self.shot(each, area) for each in targets), default=inf)
            for area in (self.here, *self.ways[self.here])
        }
        best = max(safety.values())
        steps = [area for area in safety if safety[area] == best > safety[self.here]]
        return steps and ("move", self.pick(rule, targets, self.shot), steps)

    def patrol(self, rule, kind):
        return kind["route"] and self.approach({"to": {"area": [kind["route"][self.me.memory.stop]]}}, kind)

    def use(self, rule, kind):
        picked = self.pick(rule, self.named(self.data["abilities"]["mend"]["aim"]), self.shot)
        return picked and ("use", picked, [])

    def wait(self, rule, kind):
        return "wait", [], []
