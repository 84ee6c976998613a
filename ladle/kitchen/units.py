"""Units of measure as cooks write them. Cups, spoons and pints are the US sizes."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ladle.kitchen.plurals import just_one, plural

System = Literal["metric", "us"]


@dataclass(frozen=True)
class Unit:
    """Two units convert only if they share a `kind`, which for a bunch or a jar is its own name."""

    name: str
    kind: str
    size: Fraction = Fraction(1)  # In grams, millilitres or pieces.
    system: System | None = None
    pack: bool = False
    words: tuple[str, ...] = field(default=(), compare=False)
    symbols: tuple[str, ...] = field(default=(), compare=False)  # These take no plural.

    @property
    def is_measure(self) -> bool:
        return self.kind in {"mass", "volume"}

    def is_word(self, spelling: str) -> bool:
        """True of "cups" and "Tablespoon", and not of "T" or "oz"."""
        letters = "".join(filter(str.isalpha, just_one(spelling).lower()))
        return letters in {word.replace(" ", "") for word in self.words}


def _measure(kind: str, size: Fraction | int, system: System | None, spellings: str) -> Unit:
    """`spellings` is "symbols; words". The first of them is the unit's name."""
    symbols, words = (tuple(filter(None, part.split(","))) for part in spellings.split(";"))
    return Unit((symbols + words)[0], kind, Fraction(size), system, words=words, symbols=symbols)


_OUNCE = Fraction("28.349523125")
_TEASPOON = Fraction("4.92892159375")

GRAM = _measure("mass", 1, "metric", "g,gr,gm,gms,grs;gram,gramme")
KILOGRAM = _measure("mass", 1000, "metric", "kg,kgs;kilogram,kilogramme,kilo")
OUNCE = _measure("mass", _OUNCE, "us", "oz,ozs;ounce")
POUND = _measure("mass", 16 * _OUNCE, "us", "lb,lbs;pound")
MILLILITRE = _measure("volume", 1, "metric", "ml,mls,cc;millilitre,milliliter")
LITRE = _measure("volume", 1000, "metric", "l,lt,ltr;litre,liter")
# Spoons belong to no system: metric cooks use them too.
TEASPOON = _measure("volume", _TEASPOON, None, "tsp,tsps,t,ts,tspn;teaspoon,teaspoonful")
TABLESPOON = _measure(
    "volume", 3 * _TEASPOON, None, "tbsp,tbsps,tbs,tbl,tbls,tblsp,tb;tablespoon,tablespoonful"
)
FLUID_OUNCE = _measure("volume", 6 * _TEASPOON, "us", "fl oz,floz;fluid ounce,fl ounce")
CUP = Unit("cup", "volume", 48 * _TEASPOON, "us", words=("cup", "cupful"), symbols=("c",))
PINT = Unit("pint", "volume", 2 * CUP.size, "us", words=("pint",), symbols=("pt",))
QUART = Unit("quart", "volume", 4 * CUP.size, "us", words=("quart",), symbols=("qt", "qts"))
GALLON = Unit("gallon", "volume", 16 * CUP.size, "us", words=("gallon",), symbols=("gal",))
PIECE = Unit("", "count", symbols=("ea", "pc", "pcs"))
PINCH = Unit("pinch", "pinch", words=("pinch",))
DASH = Unit("dash", "dash", words=("dash",))

_PACKS = "jar bottle box bag carton tub container envelope sachet pot punnet tube pouch"
_PORTIONS = (
    "clove slice piece bunch sprig stalk stick head handful knob drop splash squeeze sprinkle "
    "drizzle dollop glug strip rasher sheet cube block bar ball bulb rib ear loaf slab scoop shot "
    "glass mug bowl spoon spoonful part portion serving fillet wedge square thumb"
)
UNITS = (
    *(GRAM, KILOGRAM, OUNCE, POUND, MILLILITRE, LITRE, TEASPOON, TABLESPOON),
    *(FLUID_OUNCE, CUP, PINT, QUART, GALLON, PIECE, PINCH, DASH),
    _measure("mass", Fraction(1, 1000), "metric", "mg;milligram"),
    _measure("volume", 10, "metric", "cl;centilitre,centiliter"),
    _measure("volume", 100, "metric", "dl;decilitre,deciliter"),
    _measure("volume", 10, None, ";dessertspoon,dessertspoonful"),
    _measure("count", 12, None, "dozen,doz;"),
    Unit("tin", "tin", pack=True, words=("tin", "can")),
    Unit("pack", "pack", pack=True, words=("pack", "packet", "package"), symbols=("pkg", "pkt")),
    *(Unit(name, name, pack=True, words=(name,)) for name in _PACKS.split()),
    *(Unit(name, name, words=(name,)) for name in _PORTIONS.split()),
)
SPELLINGS = {
    spelling: unit
    for unit in UNITS
    for word in (*unit.symbols, *unit.words, *map(plural, unit.words))
    for spelling in (word, word.replace("spoon", " spoon").strip())
}


def unit_named(text: str) -> Unit | None:
    """Letter case matters in one place: T is a tablespoon and t a teaspoon."""
    spelling = " ".join(text.replace(".", " ").replace("-", " ").split())
    return TABLESPOON if spelling == "T" else SPELLINGS.get(spelling.lower())


def convert(
    value: Fraction, unit: Unit, to: Unit, grams_per_cup: float | None = None
) -> Fraction | None:
    """None if the units are unlike. Weight and volume meet only through a food's density."""
    if unit.kind == to.kind:
        return value * unit.size / to.size
    if not (grams_per_cup and unit.is_measure and to.is_measure):
        return None
    density = Fraction(grams_per_cup) / CUP.size
    return value * unit.size * (density if to.kind == "mass" else 1 / density) / to.size


def everyday_unit(value: Fraction, unit: Unit, system: System) -> Unit:
    """The unit in which a cook of `system` would give this weight or volume."""
    base = value * unit.size
    if system == "metric":
        small, large = (GRAM, KILOGRAM) if unit.kind == "mass" else (MILLILITRE, LITRE)
        return large if base >= large.size else small
    if unit.kind == "mass":
        return POUND if base >= POUND.size * Fraction(49, 50) else OUNCE
    least = ((QUART, 8 * CUP.size), (CUP, CUP.size / 4), (TABLESPOON, TABLESPOON.size))
    return next((unit for unit, threshold in least if base >= threshold), TEASPOON)
