"""Puerto Rico 1897: each role's rules, from both sides."""

import pytest

OFFER = ["corn", "sugar", "sugar", "coffee"]
LAND_OF_11 = ["fruit"] * 6 + ["tobacco"] * 5


class TestPlanter:
    def test_each_takes_one_estate_from_an_offer_that_is_not_topped_up(self, island):
        t = island(offer=OFFER).play("role planter", "plant coffee")
        assert (t["A"]["land"], t.legal) == (["fruit", "coffee"], {"plant corn", "plant sugar", "pass"})
        assert t.refuses("plant coffee") == "PR-planter-1"

    def test_a_quarry_is_for_the_chooser_or_a_staffed_builders_yard(self, island):
        t = island({}, {"buildings": ["builders-yard*"]}, {"buildings": ["builders-yard"]})
        t.play("role planter", "plant quarry", "plant quarry")
        assert (t.refuses("plant quarry"), t["supply"]["quarry"]) == ("PR-planter-6", 6)
        assert island().play("role planter", "pass").refuses("plant quarry") == "PR-planter-2"
        assert island(supply={"quarry": 0}).play("role planter").refuses("plant quarry") == "PR-planter-3"

    def test_what_is_left_is_discarded_and_a_new_offer_turned_up(self, island):
        t = island(offer=OFFER, stack=["tobacco"] * 4).play("role planter", "plant sugar").passing()
        assert (t["offer"], sorted(t["discard"])) == (["tobacco"] * 4, ["coffee", "corn", "sugar"])

    def test_the_old_stack_is_used_up_before_the_discards_are_shuffled(self, island):
        rest = island(offer=OFFER, stack=["tobacco"])["stack"][1:]
        t = island(offer=OFFER, stack=["tobacco"], discard=rest).play("role planter").passing()
        assert (t["offer"][0], len(t["offer"]), t["discard"]) == ("tobacco", 4, [])
        assert sorted(t["offer"][1:] + t["stack"]) == sorted(rest + OFFER)

    def test_a_hacienda_draws_once_before_the_pick(self, island):
        t = island({"buildings": ["hacienda*"]}, {"buildings": ["hacienda"]}, offer=OFFER, stack=["tobacco"])
        assert t.play("role planter", "draw").refuses("draw") == "PR-planter-7"
        assert t.play("plant corn")["A"]["land"] == ["fruit", "tobacco", "corn"]
        assert t.refuses("draw") == "PR-planter-7"

    def test_twelve_land_tiles_leave_no_pick(self, island):
        t = island({"land": LAND_OF_11, "buildings": ["hacienda*"]}).play("role planter", "draw")
        assert (len(t["A"]["land"]), t["to_move"]) == (12, "B")

    @pytest.mark.parametrize(
        ("move", "table", "land", "register"),
        [
            ("plant corn", {}, "corn*", 3),
            ("plant quarry", {}, "quarry*", 3),
            ("plant corn bare", {}, "corn", 3),
            ("plant corn", {"supply": {"workers": 0}}, "corn*", 2),
            ("plant corn", {"supply": {"workers": 0}, "register": 0}, "corn", 0),
        ],
    )
    def test_a_hospital_staffs_the_pick_and_never_the_haciendas_tile(
        self, island, move, table, land, register
    ):
        t = island({"buildings": ["hospital*", "hacienda*"]}, offer=OFFER, stack=["tobacco"], **table)
        t.play("role planter", "draw", move)
        assert (t["A"]["land"], t["register"]) == (["fruit", "tobacco", land], register)

    def test_an_idle_worker_does_not_step_onto_a_new_tile(self, island):
        t = island({"land": ["fruit*"], "idle": 1}, offer=OFFER).play("role planter", "plant corn")
        assert (t["A"]["land"], t["A"]["idle"]) == (["fruit*", "corn"], 1)


class TestRecruiter:
    def test_the_chooser_takes_one_from_the_supply_and_the_register_is_dealt_clockwise(self, island):
        t = island(*[{"land": []}] * 4, seats=4, register=6, taken=["trader"]).play("role recruiter")
        assert t.each("idle") == [1, 3, 2, 1]

    @pytest.mark.parametrize(
        ("move", "supply"), [("role recruiter", {"workers": 0}), ("role recruiter bare", {})]
    )
    def test_no_advantage_from_an_empty_supply_or_if_declined(self, island, move, supply):
        assert island(*[{"land": []}] * 3, supply=supply).play(move).each("idle") == [1, 1, 1]

    def test_old_and_new_workers_are_all_placed_afresh(self, island):
        t = island({"land": ["fruit*", "corn"], "buildings": ["large-sugar-mill"]}).play("role recruiter")
        assert (t["A"]["idle"], t.refuses("pass")) == (3, "PR-recruiter-4")
        assert t.play("staff corn").refuses("staff corn") == "PR-tile-2"
        assert t.refuses("staff harbor") == "PR-recruiter-3"
        t.play("staff large-sugar-mill", "staff large-sugar-mill")
        assert (t["A"]["land"], t["A"]["buildings"]) == (["fruit", "corn*"], ["large-sugar-mill**"])
        assert t.refuses("staff fruit") == "GEN-phase"

    def test_only_workers_without_a_slot_wait(self, island):
        t = island().play("role recruiter")
        assert (t["A"]["land"], t.each("idle")) == (["fruit*"], [1, 0, 0])

    @pytest.mark.parametrize(
        ("buildings", "refill"),
        [([], 3), (["coffee-roaster"], 3), (["coffee-roaster", "tobacco-storage"], 5)],
    )
    def test_the_refill_counts_empty_building_slots_and_is_at_least_the_players(
        self, island, buildings, refill
    ):
        t = island({"idle": 4}, {"land": ["corn"] * 5 + ["quarry"], "buildings": buildings})
        assert t.play("role recruiter", "staff corn")["register"] == refill


class TestBuilder:
    @pytest.mark.parametrize(
        ("building", "cost", "with_quarries"),
        [
            ("builders-yard", 2, 1),
            ("office", 5, 3),
            ("harbor", 8, 5),
            ("city-hall", 10, 7),
            ("factory", 7, 4),
        ],
    )
    def test_staffed_quarries_count_up_to_the_buildings_limit(self, island, building, cost, with_quarries):
        rich = {"coins": 10, "land": ["quarry*"] * 3 + ["quarry"]}
        assert island(rich).play("role builder", f"build {building}")["A"]["coins"] == 11 - with_quarries
        assert (
            island({}, rich).play("role builder", "pass", f"build {building}")["B"]["coins"]
            == 10 - with_quarries
        )
        plain = island({}, {"coins": 10}).play("role builder", "pass", f"build {building}")
        assert plain.each("coins") == [2, 10 - cost, 2]

    def test_no_price_is_below_nothing(self, island):
        t = island({"coins": 0, "land": ["quarry*"]}).play("role builder")
        assert t.refuses("build small-warehouse") == "PR-builder-1"
        assert t.play("build small-market")["A"]["coins"] == 0

    def test_one_of_each_building_but_small_and_large_differ(self, island):
        t = island({"coins": 9, "buildings": ["small-sugar-mill"]}).play("role builder")
        assert t.refuses("build small-sugar-mill") == "PR-builder-5"
        assert "build large-sugar-mill" in t.legal

    def test_a_large_building_needs_two_spaces(self, island):
        city = ["fortress", "residence", "fire-station", "customs-house", "office", "harbor"]
        assert "build city-hall" in island({"coins": 10, "buildings": city}).play("role builder").legal
        crowded = island({"coins": 10, "buildings": [*city, "wharf"]}).play("role builder")
        assert crowded.refuses("build city-hall") == "PR-builder-6"

    @pytest.mark.parametrize(
        ("school", "move", "built"),
        [
            (["school*"], "build tobacco-storage", "tobacco-storage*"),
            (["school*"], "build tobacco-storage bare", "tobacco-storage"),
            (["school"], "build tobacco-storage", "tobacco-storage"),
            ([], "build school", "school"),
        ],
    )
    def test_a_staffed_school_brings_one_worker(self, island, school, move, built):
        assert (
            island({"coins": 9, "buildings": school}).play("role builder", move)["A"]["buildings"][-1]
            == built
        )


class TestCraftsman:
    @pytest.mark.parametrize(
        ("land", "buildings", "goods"),
        [
            (["corn*", "corn*", "corn"], [], {"corn": 2}),
            (["sugar*"], [], {}),
            (["sugar*"], ["small-sugar-mill"], {}),
            (["sugar*", "sugar"], ["large-sugar-mill**"], {"sugar": 1}),
            (["sugar*", "sugar*"], ["large-sugar-mill**"], {"sugar": 2}),
            (["sugar*"] * 4, ["large-sugar-mill**", "small-sugar-mill*"], {"sugar": 3}),
            (["coffee*"], ["tobacco-storage*"], {}),
        ],
    )
    def test_production_needs_a_staffed_estate_and_a_staffed_slot(self, island, land, buildings, goods):
        assert (
            island({}, {"land": land, "buildings": buildings}).play("role craftsman")["B"]["goods"] == goods
        )

    def test_a_short_supply_serves_the_chooser_first_and_leaves_no_extra(self, island):
        t = island(*[{"land": ["corn*"] * 2}] * 3, supply={"corn": 3}, taken=["trader"]).play(
            "role craftsman"
        )
        assert (t.each("goods"), t["phase"]) == ([{}, {"corn": 2}, {"corn": 1}], "role")

    def test_the_extra_good_is_of_a_kind_just_produced(self, island):
        t = island({"land": ["corn*"], "goods": {"coffee": 1}}).play("role craftsman")
        assert t.refuses("extra coffee") == "PR-craftsman-5"
        assert t.play("extra corn")["A"]["goods"] == {"corn": 2, "coffee": 1}

    @pytest.mark.parametrize(("kinds", "coins"), list(enumerate([0, 0, 1, 2, 3, 5])))
    def test_a_factory_pays_for_the_kinds_received(self, island, kinds, coins):
        goods = ["corn", "fruit", "sugar", "tobacco", "coffee"]
        mills = ["small-fruit-depot*", "small-sugar-mill*", "tobacco-storage*", "coffee-roaster*"]
        board = {"coins": 0, "land": [f"{good}*" for good in goods], "buildings": [*mills, "factory*"]}
        t = island(board, supply=dict.fromkeys(goods[kinds:], 0)).play("role craftsman")
        assert t["A"]["coins"] == coins


class TestTrader:
    @pytest.mark.parametrize(
        ("price", "good"), list(enumerate(["corn", "fruit", "sugar", "tobacco", "coffee"]))
    )
    def test_one_good_is_sold_at_its_price_and_the_chooser_earns_one_more(self, island, price, good):
        seller = {"coins": 0, "goods": {good: 2}}
        first = island(seller).play("role trader", f"sell {good}")
        assert (first["A"]["coins"], first["A"]["goods"], first["phase"]) == (price + 1, {good: 1}, "role")
        assert island(seller, seller).play("role trader", "pass", f"sell {good}").each("coins") == [
            0,
            price,
            2,
        ]

    @pytest.mark.parametrize(
        ("markets", "coins"),
        [
            (["small-market*"], 2),
            (["large-market*", "small-market"], 3),
            (["small-market*", "large-market*"], 4),
        ],
    )
    def test_staffed_markets_add_up_even_for_corn(self, island, markets, coins):
        t = island({"coins": 0, "goods": {"corn": 1}, "buildings": markets})
        assert t.play("role trader", "sell corn")["A"]["coins"] == coins

    def test_a_kind_already_in_the_house_takes_an_office_with_a_worker(self, island):
        def trading(office):
            return island({"goods": {"sugar": 1, "corn": 1}, "buildings": [office]}, shop=["sugar"])

        assert "sell sugar" in trading("office*").play("role trader").legal
        assert trading("office").play("role trader").refuses("sell sugar") == "PR-trader-4"

    def test_a_full_house_buys_nothing_and_is_emptied_after_the_phase(self, island):
        late = {"goods": {"coffee": 1}, "buildings": ["office*"]}
        t = island({"goods": {"corn": 1}}, late, shop=["fruit", "sugar", "tobacco"]).play(
            "role trader", "sell corn"
        )
        assert (t["phase"], t["shop"], t["B"]["goods"], t["supply"]["sugar"]) == (
            "role",
            [],
            {"coffee": 1},
            11,
        )
        assert island(shop=["fruit", "sugar", "corn"]).play("role trader")["shop"] == [
            "fruit",
            "sugar",
            "corn",
        ]


class TestCaptain:
    def test_loading_is_compulsory_and_goes_round_until_nobody_can(self, island):
        t = island(
            {"goods": {"corn": 3, "coffee": 1}, "buildings": ["large-warehouse*"]}, {"goods": {"sugar": 2}}
        )
        assert t.play("role captain").refuses("pass") == "PR-captain-2"
        t.play("ship coffee 4", "ship sugar 5")
        assert t.legal == {"ship corn 6"}
        assert (t.play("ship corn 6").each("points"), t["phase"]) == ([5, 2, 0], "role")

    def test_one_kind_to_a_ship_and_one_ship_to_a_kind(self, island):
        t = island({"goods": {"corn": 1, "sugar": 1}}, ships={4: {"corn": 4}, 5: {"fruit": 1}}).play(
            "role captain"
        )
        assert t.legal == {"ship sugar 6"}
        refused = [t.refuses(move) for move in ("ship sugar 5", "ship corn 6", "ship corn 4")]
        assert refused == ["PR-captain-3", "PR-captain-4", "PR-captain-4"]

    @pytest.mark.parametrize(("held", "sizes"), [(4, "456"), (5, "56"), (6, "6"), (8, "6")])
    def test_an_empty_ship_must_take_as_many_as_any_other(self, island, held, sizes):
        assert island({"goods": {"sugar": held}}).play("role captain").legal == {
            f"ship sugar {n}" for n in sizes
        }

    def test_as_many_as_fit_are_loaded_and_only_full_ships_are_emptied(self, island):
        t = island({"goods": {"corn": 3}}, {"goods": {"corn": 1}}, ships={4: {"corn": 2}, 5: {"fruit": 4}})
        assert t.play("role captain").refuses("ship corn 4 1") == "PR-captain-6"
        t.play("ship corn 4")
        assert (t["ships"], t.each("goods")[:2]) == ({"5": {"fruit": 4}}, [{"corn": 1}] * 2)
        assert (t.each("points"), t["supply"]["corn"]) == ([3, 0, 0], 8)

    def test_a_captain_who_loads_nothing_scores_nothing(self, island):
        assert island({}, {"goods": {"corn": 1}}).play("role captain", "ship corn 4").each("points") == [
            0,
            1,
            0,
        ]

    @pytest.mark.parametrize(("harbor", "points"), [("harbor*", 11), ("harbor", 9)])
    def test_a_harbor_scores_on_every_load_the_wharfs_too(self, island, harbor, points):
        t = island({"goods": {"corn": 7, "sugar": 1}, "buildings": [harbor, "wharf*"]})
        assert t.play("role captain", "ship corn wharf", "ship sugar 4")["A"]["points"] == points

    def test_a_wharf_takes_all_of_any_kind_once(self, island):
        owner = {"goods": {"corn": 2, "sugar": 1}, "buildings": ["wharf*"]}
        t = island(owner, owner, ships={4: {"corn": 1}}).play(
            "role captain", "ship corn wharf", "ship corn wharf"
        )
        assert (t.each("points"), t["supply"]["corn"]) == ([3, 2, 0], 9)
        assert (t.refuses("ship sugar wharf"), t.refuses("pass")) == ("PR-captain-11", "PR-captain-2")

    def test_a_wharf_is_optional_and_may_be_used_after_passing(self, island):
        full = {4: {"fruit": 4}, 5: {"sugar": 1}, 6: {"coffee": 6}}
        t = island({"goods": {"corn": 1}, "buildings": ["wharf*"]}, {"goods": {"sugar": 1}}, ships=full)
        assert t.play("role captain", "pass", "ship sugar 5").legal == {"ship corn wharf", "pass"}
        assert t.play("pass")["phase"] == "role"

    @pytest.mark.parametrize(
        ("warehouses", "most", "too_much"),
        [
            (["small-warehouse"], "keep 1 corn", "keep 2 corn"),
            (["small-warehouse*"], "keep 2 corn 1 fruit", "keep 2 corn 2 fruit"),
            (["large-warehouse*"], "keep 2 corn 2 fruit 1 sugar", "keep 2 corn 2 fruit 2 sugar"),
            (
                ["small-warehouse*", "large-warehouse*"],
                "keep 2 corn 2 fruit 2 sugar 1 coffee",
                "keep 2 corn 2 fruit 2 sugar 2 coffee",
            ),
        ],
    )
    def test_one_good_is_kept_and_whole_kinds_in_warehouses(self, island, warehouses, most, too_much):
        full = {4: {"tobacco": 4}, 5: {"corn": 5}, 6: {"sugar": 6}}
        goods = {"corn": 2, "fruit": 2, "sugar": 2, "coffee": 2}
        t = island({}, {"goods": goods, "buildings": warehouses}, ships=full).play("role captain")
        assert most in t.legal
        assert t.refuses(too_much) in ("PR-captain-14", "PR-captain-15")
        assert t.game.why_not("keep") is None
        assert sum(t.play(most)["B"]["goods"].values()) == sum(map(int, most.split()[1::2]))
