"""Long lists, a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def page_of(items: Sequence[T], *, key: str, size: int = 30) -> Sequence[T]:
    """The items of the chosen page. The pager is drawn here, if there is more than one."""
    pages = math.ceil(len(items) / size)
    page = st.pagination(pages, key=f"page-{key}") if pages > 1 else 1
    return items[(page - 1) * size : page * size]
