import gzip
import itertools
import warnings

import flipko
import pytest

GAMES = b"".join(b"(;PB[%d];B[aa])\n" % number for number in range(100))


@pytest.mark.filterwarnings("ignore:skipped")
@pytest.mark.parametrize("bad", [gzip.compress(GAMES)[:30], b"", b"(;PB[A"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_gap_in_any_input_protects_the_old_file(tmp_path, bad, order):
    old, good, cut = tmp_path / "all.sgf", tmp_path / "a.sgf", tmp_path / "cut.sgf"
    old.write_bytes(GAMES), good.write_bytes(b"(;B[bb])"), cut.write_bytes(bad)
    paths = [good, cut][::order]
    for records in [
        lambda: (match.record for match in flipko.find(paths)),
        lambda: [match.record for match in flipko.find(paths)],
        lambda: list(flipko.read(paths, errors="skip")),
        lambda: itertools.chain(*(flipko.read(path, errors="skip") for path in paths)),
    ]:
        with pytest.raises(flipko.Error, match="left as it was"):
            flipko.write(old, records())
        assert old.read_bytes() == GAMES
    assert flipko.write(old, flipko.read(good)) == []


@pytest.mark.filterwarnings("ignore:some text is not the UTF-8")
def test_rewriting_a_file_names_what_is_dropped(tmp_path):
    path = tmp_path / "games.sgf"
    path.write_bytes(b"(;CA[UTF-8]C[\xff])(;B[aa])\nWith thanks to Ann")
    lost = flipko.write(path, flipko.read(path))
    assert lost == ["bytes that could not be decoded", "text outside the games"]
    path.write_bytes(b"(;B[aa])\n;GM[1];B[bb])")
    with pytest.raises(flipko.BadRecord, match=r"game 1: .* opening parenthesis"):
        flipko.write(path, flipko.read(path))


def test_an_encoding_is_given_or_guessed_with_one_warning():
    games = "(;PB[Łukasz])".encode("cp1250") * 3
    with pytest.warns(UserWarning, match="guessed .* encoding=") as caught:
        list(flipko.read(games))
    assert [warning.filename for warning in caught] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert next(flipko.read(games, encoding="cp1250")).black_name == "Łukasz"
    with pytest.raises(flipko.Error, match="no encoding is named"):
        flipko.read(games, encoding="morse")


def test_the_fault_of_a_whole_file_names_no_game():
    with pytest.raises(flipko.BadRecord, match=r"^<bytes>: no game found"):
        next(flipko.read(b"hello"))
