"""The inputs of KataGo and Leela Zero, against diagrams and a plain reference."""

import dataclasses
import pickle

import flipko
import numpy as np
import pytest
from flipko import BLACK, WHITE, Features, Symmetry

KATAGO, LEELA_ZERO = Features.katago(), Features.leela_zero()
RULES = ["chinese", "japanese", "chinese-ogs", "aga", "new-zealand", "tromp-taylor"]


def of_diagram(text, turn=BLACK):
    marks = np.array([list(row) for row in text.upper().split()])
    game = flipko.Go(marks.shape[::-1])
    game.setup(black=np.flatnonzero(marks == "X"), white=np.flatnonzero(marks == "O"))
    game.set_turn(turn)
    return game


def marked(text, marks):
    return np.array([[mark in marks for mark in row] for row in text.split()])


def katago(game):
    return dict(zip(KATAGO.names(game), game.planes(features=KATAGO), strict=True))


def random_game(seed):
    """Every position of a game with passes, and perhaps with a handicap that is placed in turns."""
    dice = np.random.default_rng(seed)
    game = flipko.Go([(5, 5), (6, 4), (3, 3), (9, 9), (19, 19)][seed % 5], RULES[seed % 6])
    if seed % 4 == 1:
        game.declare_handicap(3)
    elif seed % 4 == 2:
        game = flipko.Go((game.width, game.height), game.rules, handicap=[0, 4])
    game.komi = dice.integers(-12, 20) / 2
    games, rng = [game], flipko.Rng(seed)
    while not game.is_over and len(games) < 70:
        game = game.copy()
        game.play("pass" if dice.random() < 0.06 else game.random_move(rng))
        games.append(game)
    return games


def shown_moves(game):
    moves, mover = [], -game.turn
    for color, move in game.moves[::-1][:5]:
        if color != mover:
            break
        moves.append(move)
        mover = -mover
    return moves[:1] if [move for _, move in game.moves[-2:]] == ["pass"] * 2 else moves


def plain_globals(games):
    game, rules = games[-1], games[-1].rules
    by_area = rules.scoring == "area"
    handicap = game.handicap - game.handicap_left
    for_white = game.komi
    if handicap >= 2 and rules.name in ("chinese", "chinese-ogs", "aga"):
        for_white += handicap - (rules.name == "aga")
    if not by_area:
        for_white += games[0].board.sum() + sum(who for who, it in game.moves if it != "pass")
    limit = game.board.size + 20
    komi = np.clip(-game.turn * for_white, -limit, limit)
    expected = np.zeros(19, np.float32)
    passes = [move == "pass" for move in shown_moves(game)]
    expected[: len(passes)] = passes
    expected[5] = komi / 20
    expected[6:8] = {"simple": (0, 0), "positional": (1, 0.5), "situational": (1, -0.5)}[rules.ko]
    expected[8:11] = rules.suicide, not by_area, not by_area
    expected[14] = bool(game.moves) and game.moves[-1][1] == "pass"
    expected[18] = by_area * {0: 0, 0.5: 0.5, 1: 0, 1.5: -0.5}[(komi - game.board.size) % 2]
    return expected


def barred(game):
    points = np.zeros(game.board.size, bool)
    for action in np.flatnonzero((game.board.ravel() == 0) & ~game.legal_mask()[:-1]):
        with pytest.raises(flipko.IllegalMove) as refusal:
            game.play(action)
        points[action] = refusal.value.reason in ("ko", "superko")
    if game.ko:
        points[game.action(game.ko)] = True
    return points.reshape(game.board.shape)


def plain_planes(games):
    """All but the ladders, and the area."""
    game = games[-1]
    planes = {"board": np.ones_like(game.board), "ko": barred(game)}
    planes |= {"own": game.board == game.turn, "other": game.board == -game.turn}
    planes |= {f"liberties_{count}": game.liberties() == count for count in (1, 2, 3)}
    for name in ("encore_ko", "unused", "own_encore", "other_encore"):
        planes[name] = np.zeros_like(game.board)
    for age, move in enumerate([*shown_moves(game), *["pass"] * 5][:5]):
        planes[f"move_{age + 1}"] = plane = np.zeros_like(game.board)
        if move != "pass":
            plane[game.point(move)] = 1
    return planes


@pytest.mark.parametrize("seed", range(30))
def test_katago_has_the_plain_planes_and_globals(seed):
    games = random_game(seed)
    for count, game in enumerate(games, 1):
        found = katago(game)
        for name, plane in plain_planes(games[:count]).items():
            assert np.array_equal(found[name], plane), (name, count)
        for age in (1, 2):
            earlier = games[count - 1 - min(age, len(shown_moves(game)))]
            assert np.array_equal(found[f"ladders_{age}"], katago(earlier)["ladders_0"])
        assert (found["ladders_0"] >= game.ladders()).all()
        assert found["own_area"].any() <= (game.rules.scoring == "area")
        assert np.array_equal(game.globals(features=KATAGO), plain_globals(games[:count]))


def test_ladder_moves_are_the_movers_ataris_that_capture():
    text = """........
              ..XX....
              .Xo.....
              ..*.....
              ........
              ........
              ........
              ........"""
    for turn in (BLACK, WHITE):
        found = katago(of_diagram(text, turn))
        assert np.array_equal(found["ladders_0"], marked(text, "o"))
        assert np.array_equal(found["ladder_moves"], marked(text, "*" if turn == BLACK else ""))


def test_a_double_ko_does_not_save_a_chain():
    text = """Xo.oo.oX
              XXooooXX
              .XXXXXX.
              ........"""
    game = of_diagram(text)
    assert np.array_equal(katago(game)["ladders_0"], marked(text, "o"))
    assert game.ladders().sum() == 2


def test_a_ko_is_shown_whoever_is_to_move():
    text = """XO.O.
              .XO..
              ....."""
    game = of_diagram(text)
    game.play("C3")
    for turn in (WHITE, BLACK):
        game.set_turn(turn)
        assert np.flatnonzero(katago(game)["ko"]).tolist() == [1]


def test_the_area_leaves_out_stones_in_pass_alive_territory():
    text = """*X*X*X,O-
              XXXXXX,OO
              *o*X,,,O-
              XXXX,X,OO"""
    found = katago(of_diagram(text))
    assert np.array_equal(found["own_area"], marked(text, "X*o"))
    assert np.array_equal(found["other_area"], marked(text, "O-"))


def test_territory_with_pass_stones_is_told_as_area():
    game = flipko.Go(9, dataclasses.replace(flipko.Rules.named("aga"), scoring="territory"))
    usual = flipko.Go(9, "aga")
    assert np.array_equal(game.globals(features=KATAGO), usual.globals(features=KATAGO))


def test_a_huge_komi_is_clipped():
    assert flipko.Go(10, komi=500).globals(WHITE, features=KATAGO)[5] == (100 + 20) / 20


@pytest.mark.parametrize("seed", range(5))
def test_leela_zero_has_eight_boards_of_each_player_and_the_turn(seed):
    games = random_game(seed)
    for count, game in enumerate(games, 1):
        expected = np.zeros((18, game.height, game.width), np.float32)
        for age, earlier in enumerate(games[:count][::-1][:8]):
            expected[age], expected[8 + age] = (
                earlier.board == it for it in (game.turn, -game.turn)
            )
        expected[16 if game.turn == BLACK else 17] = 1
        assert np.array_equal(game.planes(features=LEELA_ZERO), expected)
    assert games[0].globals(features=LEELA_ZERO).shape == (0,)
    assert flipko.Batch(games, features=LEELA_ZERO).observe().globals is None


def assert_rows(rows, games, features):
    assert rows.planes.dtype == np.float32
    assert np.array_equal(rows.planes, [game.planes(features=features) for game in games])
    if features == KATAGO:
        assert np.array_equal(rows.globals, [game.globals(features=features) for game in games])


@pytest.mark.parametrize("features", [KATAGO, LEELA_ZERO], ids=["katago", "leela_zero"])
@pytest.mark.parametrize("seed", range(30))
def test_batches_forests_and_images_have_the_inputs_of_their_games(seed, features):
    games = random_game(seed)
    batch = flipko.Batch(games[0], 1, features=features, max_moves=100)
    forest = flipko.Forest(games[:1], features=features, max_moves=100)
    node = [0]
    for game in games[1:]:
        action = [game.action(game.last_move[1])]
        assert_rows(batch.step(action), [game], features)
        node, step = forest.expand(node, action)
        assert_rows(step, [game], features)
        if game.move_count % 11 == 0:
            forest.reroot(node)
        symmetry = Symmetry(game.move_count % 8)
        image = game.transformed(symmetry).planes(features=features)
        assert np.array_equal(game.planes(symmetry=symmetry, features=features), image)
    assert_rows(pickle.loads(pickle.dumps(batch)).observe(), games[-1:], features)
    assert_rows(batch.reset(), games[:1], features)


@pytest.mark.parametrize("features", [KATAGO, LEELA_ZERO], ids=["katago", "leela_zero"])
@pytest.mark.parametrize("seed", range(30))
def test_samples_have_the_inputs_of_each_image(seed, features):
    *games, last = random_game(seed)
    record = flipko.Record(last)
    (samples,) = flipko.training_batches(record, 1000, features=features, symmetries="all")
    images = [record.game(it.move_count).transformed(turn) for it in games for turn in Symmetry]
    assert_rows(samples, [image for image in images if image.width == last.width], features)


def test_a_search_hands_out_the_inputs_of_its_leaves():
    games = random_game(3)[20:30]
    steps = []

    def evaluate(step):
        steps.append(step)
        return np.zeros(step.masks.shape), np.zeros(len(step.masks))

    flipko.Search(games, features=KATAGO, symmetries=True).run(evaluate, 1)
    for game, planes, globals_ in zip(games, steps[0].planes, steps[0].globals, strict=True):
        images = [game.transformed(it).planes(features=KATAGO) for it in Symmetry]
        assert any(np.array_equal(planes, image) for image in images)
        assert np.array_equal(globals_, game.globals(features=KATAGO))


def test_what_does_not_fit_a_network_is_refused():
    with pytest.raises(flipko.Error, match="no planes for KataGo"):
        flipko.Reversi().globals(features=KATAGO)
    with pytest.raises(flipko.Error, match="history is set"):
        flipko.Go().planes(features=dataclasses.replace(LEELA_ZERO, history=8))
    with pytest.raises(flipko.Error, match="choose from katago, leela_zero"):
        Features(network="KataGo")
