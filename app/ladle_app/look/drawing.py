"""How things are drawn. Text from recipes, users and models reaches a page in only two ways:
through `draw`, whose templates escape it, or through `literal`, as a widget's label.
"""

import html
import re
import zlib
from datetime import date
from functools import cache
from pathlib import Path

import jinja2
import streamlit as st

_FOLDER = Path(__file__).parent

STYLES = _FOLDER / "styles.css"
ICON = str(_FOLDER / "ladle.svg")
THEME = {
    "base": "light",
    "primaryColor": "#A8401C",
    "backgroundColor": "#FBF7F0",
    "secondaryBackgroundColor": "#F2EADC",
    "textColor": "#2A2420",
    "linkColor": "#8F3413",
    "borderColor": "#D3C6B1",
    "headingFont": "serif",
    "headingFontSizes": ["2rem", "1.5rem", "1.2rem"],
    "headingFontWeights": [600, 600, 600],
    "baseRadius": "0.7rem",
    "showWidgetBorder": True,
}


def draw(part: str, *args: object, **kwargs: object) -> None:
    """Draw one of the macros in parts.html."""
    st.html(str(getattr(_parts().module, part)(*args, **kwargs)))


def literal(text: str) -> str:
    """Text as a Markdown label. Escaping would leave links and emoji codes live: a code span
    leaves nothing live, and the styles make it look like any other words.
    """
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {' '.join(text.split())} {fence}"


def scroll_to(key: str, *, occasion: str) -> None:
    """Bring the container with that key to the top of the window, once for each occasion."""
    found = f"document.querySelector('.st-key-{key}')"
    run_script(f"setTimeout(() => {found}?.scrollIntoView(), 150)", occasion)


def scroll_to_top(*, occasion: str) -> None:
    run_script("document.querySelector('.stMain').scrollTo(0, 0)", occasion)


def run_script(script: str, occasion: str = "") -> None:
    """A script runs when it is first drawn, and again whenever its occasion changes."""
    body = f"<script>{script} // {zlib.crc32(occasion.encode())}</script>"
    st.html(f"<i hidden></i>{body}", unsafe_allow_javascript=True)


def web_address(url: str | None) -> str | None:
    return url if url and url.lower().startswith(("http://", "https://")) else None


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{number} {unit}" for number, unit in ((hours, "h"), (rest, "min")) if number)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def need_name(need: str) -> str:
    return need.replace("_", " ")


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


@cache
def _parts() -> jinja2.Template:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "web_address": web_address,
        # Imported lines are kept as written, which may be "1&frac12; cups".
        "readable": html.unescape,
        "duration": duration,
        "count": count,
        "need_name": need_name,
        "short_date": short_date,
        "tint": lambda text: zlib.crc32(text.encode()) % 6,
    }
    return templates.get_template("parts.html")
