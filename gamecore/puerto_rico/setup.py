"""Positions, read and written. A new game is the position in which everything is left out."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from gamecore.errors import PositionError
from gamecore.puerto_rico.pieces import GOODS, QUARRY, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import ID, Ship, State
from gamecore.reading import Reader, check_mover, left_over, shown, within

if TYPE_CHECKING:
    from gamecore.puerto_rico.rules import Rules

read = Reader(ID)
Given = dict[str, Any]


class Setup:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def keys(self) -> list[str]:
        table = "governor roles taken ships shop offer stack discard register supply last_round"
        return ["game", "seed", "shuffles", "round", "phase", "to_move", "players", "options", *table.split()]

    def player_keys(self) -> list[str]:
        return ["name", "coins", "points", "land", "buildings", "idle", "goods"]

    # Reading

    def read(self, rules: "Rules", given: Given, entries: Given) -> State:
        players = [rules.player(name, seat, f"player:{seat}") for seat, name in enumerate(entries)]
        for player in players:
            self.read_player(player, read.mapping(entries[player.name], player.name, self.player_keys()))
        s = State(rules, list(entries), players, read.seed(given.get("seed")))
        s.shuffles = read.count(given.get("shuffles"), "shuffles", 0)
        s.round = read.count(given.get("round"), "round", 1, low=1)
        s.last_round = read.flag(given.get("last_round"), "last_round", False)
        self.read_roles(s, given)
        self.read_goods(s, given)
        self.read_estates(s, given)
        self.read_supply(s, given)
        self.resume(s, given)
        check_mover(given.get("to_move"), s.player.name if s.legal else None, s.names)
        return s

    def read_player(self, player: Player, given: Given) -> None:
        figures, name = self.figures, player.name
        player.coins = read.count(given.get("coins"), f"{name}.coins", figures.coins[player.seat])
        player.points = read.count(given.get("points"), f"{name}.points", 0)
        player.idle = read.count(given.get("idle"), f"{name}.idle", 0)
        player.goods |= read.counts(given.get("goods"), f"{name}.goods", GOODS)
        land = [figures.first_estates[player.seat]] if given.get("land") is None else given["land"]
        for typed in read.listing(land, f"{name}.land"):
            tile = self.read_tile(player, typed, f"{name}.land", figures.land_slots)
            player.add_land(tile, figures.land_slots[tile])
        for typed in read.listing(given.get("buildings"), f"{name}.buildings"):
            slots = {building.id: building.slots for building in figures.buildings.values()}
            tile = self.read_tile(player, typed, f"{name}.buildings", slots)
            if player.buildings.count(tile) >= figures.copies_per_player:
                raise PositionError("given-twice", where=f"{name}.buildings", value=tile)
            player.add_building(figures.buildings[tile])
        within(len(player.land), figures.land_spaces, f"{name}.land")
        within(player.city, figures.city_spaces, f"{name}.buildings")

    def read_tile(self, player: Player, typed: object, where: str, slots: dict[str, int]) -> str:
        """A tile's name, with one star for each worker on it."""
        if isinstance(typed, str) and "^" in typed:  # a variant's mark, which reading the name would drop
            raise PositionError("not-in-play", where=where, value=shown(typed))
        workers = typed.count("*") if isinstance(typed, str) else 0
        tile = read.name(typed.replace("*", "") if isinstance(typed, str) else typed, where, slots)
        if workers > slots[tile]:
            raise PositionError("too-many-workers", where=where, value=shown(typed), limit=slots[tile])
        if workers:
            player.staff[tile] = player.staff.get(tile, 0) + workers
        return tile

    def read_roles(self, s: State, given: Given) -> None:
        roles = self.figures.roles
        s.governor = read.seat(given.get("governor"), "governor", s.names)
        s.roles = dict.fromkeys(roles, 0) | read.counts(given.get("roles"), "roles", roles)
        s.taken = read.names(given.get("taken"), "taken", roles)
        for role in s.taken:
            if s.taken.count(role) > 1:
                raise PositionError("given-twice", where="taken", value=role)

    def read_goods(self, s: State, given: Given) -> None:
        s.shop = read.names(given.get("shop"), "shop", GOODS)
        within(len(s.shop), self.figures.shop_spaces, "shop")
        cargoes = read.mapping(given.get("ships"), "ships", [str(size) for size in self.figures.ships])
        for size in self.figures.ships:
            where = f"ships.{size}"
            cargo = [(good, n) for good, n in read.counts(cargoes.get(str(size)), where, GOODS).items() if n]
            if len(cargo) > 1:
                raise PositionError("mixed-cargo", where=where)
            good, load = cargo[0] if cargo else ("", 0)
            within(load, size, where)
            if load and s.rules.captain.carrier(s, good):
                raise PositionError("two-ships", value=good)
            s.ships.append(Ship(size, f"ship:{size}", good, load))

    def read_estates(self, s: State, given: Given) -> None:
        s.offer, s.stack, s.discard = (
            read.names(given.get(k), k, GOODS) for k in ("offer", "stack", "discard")
        )
        within(len(s.offer), self.figures.offer, "offer")
        listed = Counter([*s.offer, *s.stack, *s.discard, *self.estates_in_use(s)])
        rest: list[str] = []
        for good, total in self.figures.estates.items():
            rest += [good] * left_over(total, listed[good], f"{good} (land, offer, stack, discard)")
        rest = s.shuffle(rest) if rest else rest
        if given.get("offer") is None:
            self.deal_offer(s, rest)
        s.stack += rest

    def estates_in_use(self, s: State) -> list[str]:
        return [tile for player in s.players for tile in player.land]

    def deal_offer(self, s: State, rest: list[str]) -> None:
        s.offer = rest[: self.figures.offer]
        del rest[: self.figures.offer]

    def read_supply(self, s: State, given: Given) -> None:
        s.register = read.count(given.get("register"), "register", self.figures.register)
        built = Counter(building for player in s.players for building in player.buildings)
        s.market = {tile: left_over(n, built[tile], tile) for tile, n in self.figures.copies.items()}
        s.supply = self.spare(s)
        for thing, count in read.counts(given.get("supply"), "supply", s.supply).items():
            if count > s.supply[thing]:
                raise PositionError("high-supply", thing=thing, count=count, limit=s.supply[thing])
            s.supply[thing] = count

    def workers_in_use(self, s: State) -> int:
        return s.register + sum(player.workers() for player in s.players)

    def spare(self, s: State) -> dict[str, int]:
        """What is nowhere else on the table, and so in the supply."""
        figures, players = self.figures, s.players
        spare = {
            "workers": left_over(figures.workers + figures.register, self.workers_in_use(s), "workers"),
            "points": max(0, figures.chips - sum(player.points for player in players)),
            QUARRY: left_over(figures.quarries, sum(player.land.count(QUARRY) for player in players), QUARRY),
        }
        for good, total in figures.goods.items():
            shipped = sum(ship.load for ship in s.ships if ship.good == good)
            used = shipped + s.shop.count(good) + sum(player.goods[good] for player in players)
            spare[good] = left_over(total, used, f"{good} (goods, ships, shop)")
        return spare

    def read_phase(self, s: State, given: Given) -> str:
        with_moves = [phase for phases in s.rules.game.verbs.values() for phase in phases]
        phases = dict.fromkeys(["role", "over", *self.figures.roles, *with_moves])
        return read.name("role" if given.get("phase") is None else given["phase"], "phase", phases)

    def resume(self, s: State, given: Given) -> None:
        """Find who is to move. Only a moment between two roles, or the end, can be taken up."""
        phase = self.read_phase(s, given)
        if phase not in ("role", "over"):
            raise PositionError("mid-phase", value=phase)
        within(len(s.taken), self.figures.roles_per_round - (phase == "role"), "taken")
        if phase == "role":
            s.rules.round.ask_chooser(s)

    # Writing

    def write(self, s: State) -> Given:
        return {
            "game": ID,
            "seed": s.seed,
            "shuffles": s.shuffles,
            "round": s.round,
            "phase": s.phase.name,
            "to_move": s.player.name if s.legal else None,
            "governor": s.names[s.governor],
            "roles": {role: coins for role, coins in s.roles.items() if coins},
            "taken": s.taken.copy(),
            "players": [self.write_player(player) for player in s.players],
            "ships": {str(ship.size): {ship.good: ship.load} for ship in s.ships if ship.load},
            "shop": s.shop.copy(),
            "offer": s.offer.copy(),
            "stack": s.stack.copy(),
            "discard": s.discard.copy(),
            "register": s.register,
            "supply": s.supply.copy(),
            "last_round": s.last_round,
            "options": {"modules": [], **s.rules.options()},
        }

    def write_player(self, player: Player) -> Given:
        land = [(tile, self.figures.land_slots[tile]) for tile in player.land]
        buildings = [(tile, self.figures.buildings[tile].slots) for tile in player.buildings]
        return {
            "name": player.name,
            "coins": player.coins,
            "points": player.points,
            "land": self.write_tiles(player, land),
            "buildings": self.write_tiles(player, buildings),
            "idle": player.idle,
            "goods": {good: count for good, count in player.goods.items() if count},
        }

    def write_tiles(self, player: Player, tiles: list[tuple[str, int]]) -> list[str]:
        """A site's workers stand on the first tiles of its kind."""
        staff, written = Counter(player.staff), []
        for tile, slots in tiles:
            workers = min(slots, staff[tile])
            staff[tile] -= workers
            written.append(tile + "*" * workers)
        return written

    def log(self, s: State) -> None:
        for player in s.players:
            s.log("PR-setup-1.coins", player.name, player.coins, "coins", "", "bank", player.place)
            for tile in player.land:
                s.log("PR-setup-2.estate", player.name, 1, "land", tile, "stack", player.place)
        for tile in s.offer:
            s.log("PR-setup-2.offer", "", 1, "land", tile, "stack", "offer")
        s.log("PR-setup-1.register", "", s.register, "workers", "", "supply", "register")
