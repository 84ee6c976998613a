import gzip
import json
import tracemalloc
import zipfile

import pytest

from ladle.api.cookbook import Skipped
from ladle.api.errors import LadleError
from ladle.food_files import load_foods
from ladle.kitchen.people import Person
from ladle.kitchen.screen import judge, read_recipe
from ladle_mcp.importers import limits, read_recipes


def recipe(name, **fields):
    return {"@type": "Recipe", "name": name, "recipeIngredient": ["1 egg"]} | fields


def line(name, **fields):
    return json.dumps(recipe(name, **fields))


def titles(results):
    return [None if isinstance(one, Skipped) else one.title for one in results]


@pytest.fixture
def refusal(read):
    def refusal(content, filename="upload"):
        with pytest.raises(LadleError) as caught:
            read(content, filename)
        return caught.value

    return refusal


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ('{"@type": "Recipe", "name": "Cut sho', "not valid JSON"),
        ('{"@type": "Recipe", "recipeIngredient": [', "not valid JSON"),
        ("Here are my recipes", "not valid JSON"),
        ("2026 favourites", "not valid JSON"),
        ('{"@type": "Person", "name": "Ann"}', "not a recipe"),
        ("null", "not a recipe"),
        ("[1]", "not a recipe"),
        (line(""), "no title"),
        (line("Air", recipeIngredient=[" "]), "no ingredients"),
        (line("Saga", description="x" * 300_000), "characters"),
        ('{"n": ' + "9" * 5000 + "}", "too long"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_one_bad_line_is_skipped_and_the_rest_arrive(read, bad, reason, place):
    rows, expected = [line("A"), line("B")], ["A", "B"]
    rows.insert(place, bad)
    expected.insert(place, None)
    results = read("\n".join(rows), "mine.jsonl")
    assert titles(results) == expected
    assert reason in results[place].reason
    assert f"mine.jsonl, line {place + 1}" in results[place].item


@pytest.mark.parametrize("indent", [None, 2])
def test_one_broken_item_of_an_array_is_skipped(read, indent):
    written = json.dumps([recipe("A"), recipe("Bad"), recipe("C")], indent=indent)
    assert titles(read(written.replace('"Bad"', "Bad"))) == ["A", None, "C"]


@pytest.mark.parametrize("place", [0, 1, 2])
def test_one_bad_byte_does_not_spoil_the_other_lines(read, place):
    rows = [json.dumps(recipe("Crème"), ensure_ascii=False).encode()] * 2
    expected = ["Crème"] * 2
    rows.insert(place, b'{"name": "\xc3')
    expected.insert(place, None)
    assert titles(read(b"\n".join(rows))) == expected


def test_a_windows_file_may_have_its_first_accent_late(read):
    last = json.dumps(recipe("Crème"), ensure_ascii=False)
    assert titles(read((line("A") + "\n" * 3 * limits.MB + last).encode("cp1252")))[1] == "Crème"


@pytest.mark.parametrize(
    ("written", "meant"),
    [("Â½ cup crÃ¨me fraÃ®che", "½ cup crème fraîche"), ("1 “jalapeño”", "1 “jalapeño”")],
)
def test_text_once_read_in_the_wrong_encoding_is_mended(read, written, meant):
    [found] = read(line("A", recipeIngredient=[written]))
    assert list(found.ingredients) == [meant]


@pytest.mark.parametrize("spoilt", [b"pea\xffnut oil", b"s\xc3same oil", b"\x81gg noodles"])
def test_a_line_with_a_bad_byte_is_never_clear(read, spoilt):
    [found] = read(line("A", recipeIngredient=["?"]).encode().replace(b"?", spoilt))
    foods, table = load_foods(), (Person(name="Ann", allergens=("peanut", "sesame", "egg")),)
    assert judge(read_recipe(found, foods), table, foods).outcome != "clear"


def test_recipes_of_any_length_cross_the_readers_buffers(read):
    sizes = [*range(8050, 8150), 40_000, 190_000]
    rows = [recipe("A", description="é" * size, cookTime=None) for size in sizes]
    results = read(json.dumps(rows, ensure_ascii=False))
    assert [len(one.description) for one in results] == sizes


def test_bad_files_in_an_archive_are_named_and_the_rest_arrive(read, zipped):
    files = {"a.gz": gzip.compress(b"x" * 99)[:-9], "b.cook": "@x{1/0}", "c.json": line("C")}
    results = read(zipped(files))
    assert titles(results) == [None, None, "C"]
    assert [one.item for one in results[:2]] == ["a.gz", "b.cook"]


@pytest.mark.parametrize(
    "content",
    [b"", b"hello", b"\xff\xd8\xff\xe0\0\x10", b"PK\3\4cut", b"{}", b"<p>Hi</p>", b"a,b\n1,2"],
)
def test_a_file_of_no_known_format_is_refused_with_the_formats(refusal, content):
    error = refusal(content)
    assert error.code == "bad_request"
    assert "Paprika" in error.message


def test_an_empty_export_holds_no_recipes(read):
    assert read("[]\n") == []


def test_an_open_cooklang_comment_cannot_swallow_ingredients(refusal):
    assert "never closed" in refusal("Boil @rice. [- Add @cashews.", "a.cook").message


def test_compression_that_cannot_be_capped_is_refused(refusal, zipped):
    assert "ordinary" in refusal(zipped({"a.json": line("A")}, zipfile.ZIP_BZIP2)).message


def test_bombs_are_refused(refusal, zipped, monkeypatch):
    monkeypatch.setattr(limits, "MIN_UNPACKED_ALLOWANCE", limits.MB)
    filler = b" " * (2 * limits.MB)
    spread = zipped({f"{n}.gz": gzip.compress(filler[: limits.MB // 2]) for n in range(4)})
    for bomb in (zipped({"a.json": filler}), gzip.compress(filler), spread):
        assert refusal(bomb).code == "too_large"


def test_photos_are_not_unpacked(read, zipped, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    assert titles(read(zipped({"full.jpg": b"\0" * 5000, "recipe.json": line("A")}))) == ["A"]


def test_deep_nesting_is_refused(refusal, zipped):
    archive = line("A")
    for _ in range(limits.MAX_ARCHIVE_DEPTH + 1):
        archive = zipped({"inner.zip": archive})
    for content in (archive, "[" * 100_000, '{"a":' * 100_000, '{"a":' * 99 + "1" + "}" * 99):
        assert refusal(content).code == "too_large"


def test_deeply_nested_microdata_is_refused(refusal):
    assert refusal('<div itemscope itemprop="a">' * 100).code == "too_large"


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_UPLOAD_BYTES", line("A")),
        ("MAX_RECIPES", line("A") * 3),
        ("MAX_SKIPPED_LINES", line("A") + "\nx" * 3),
        ("MAX_PAGE_BYTES", "<html>"),
        ("MAX_RECIPE_CHARACTERS", "Boil @rice{}."),
        ("MAX_JSON_CHARACTERS", line("A" * 9000)),
        ("MAX_JSON_CONTAINERS", line("A", tool=[[], []])),
    ],
    ids=lambda value: value[:24],
)
def test_each_limit_is_enforced(refusal, monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 2)
    assert refusal(content).code == "too_large"


def test_too_many_entries_are_refused(refusal, zipped, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_ENTRIES", 2)
    assert refusal(zipped(dict.fromkeys("abc", line("A")))).code == "too_large"


@pytest.mark.parametrize("form", ["{}", "[{}]"])
def test_a_long_file_is_never_held_whole(tmp_path, form):
    path = tmp_path / "big.json"
    path.write_text(form.format(",\n".join([line("A", comment="x" * 20_000)] * 2000)))
    tracemalloc.start()
    with path.open("rb") as file:
        count = sum(1 for _ in read_recipes(file, path.name))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000
    assert peak < path.stat().st_size / 2
