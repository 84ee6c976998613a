"""Searching the stored recipes through an index that follows the database."""

import threading
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from ladle.embeddings import Embedder
from ladle.kitchen.foods import Foods
from ladle_mcp.cookbook import store
from ladle_mcp.search.index import Index
from ladle_mcp.search.lexicon import Lexicon
from ladle_mcp.search.matching import Matcher
from ladle_mcp.search.needs import Supplies
from ladle_mcp.search.page import Found, Sieve, fill
from ladle_mcp.search.query import Wishes
from ladle_mcp.search.ranking import rank
from ladle_mcp.search.request import Search

_RETIRED_ROWS_KEPT = 1000


class Searcher:
    """Both methods block, and run inside a read of the database."""

    def __init__(self, foods: Foods, lexicon: Lexicon) -> None:
        self._matcher = Matcher(Index(), foods, Supplies(foods), lexicon)
        self._seen = 0
        self._lock = threading.Lock()

    def catch_up(self, connection: sa.Connection) -> None:
        """Apply what any replica has written since the last look."""
        latest = store.last_change(connection)
        with self._lock:
            if latest <= self._seen:
                return
            index = self._matcher.index
            if index.size > 2 * index.recipes + _RETIRED_ROWS_KEPT:
                index, self._seen = Index(), 0
                self._matcher = replace(self._matcher, index=index)
            for key, entry, vector in store.entries_since(connection, self._seen):
                if entry is None:
                    index.remove(key)
                    continue
                index.add(key, entry)
                if vector:
                    index.embed(key, vector)
            for key, vector in store.vectors_since(connection, self._seen):
                index.embed(key, vector)
            self._seen = latest

    def search(
        self, connection: sa.Connection, search: Search, wishes: Wishes, embedder: Embedder | None
    ) -> Found:
        self.catch_up(connection)
        with self._lock:
            query, cuisine = map(self._matcher.respelt, (wishes.query, wishes.cuisine))
        wishes = replace(wishes, query=query, cuisine=cuisine)
        vector = embedder.embed([query.text])[0] if embedder and query.names_a_dish else None
        with self._lock:
            ranking = rank(self._matcher, search, wishes, vector)
        sieve = Sieve(search, query.unwanted, self._matcher.foods)
        return fill(sieve, ranking, search.end, partial(store.get, connection))
