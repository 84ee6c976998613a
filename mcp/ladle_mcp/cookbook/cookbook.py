"""Everything that can be done with the stored recipes."""

import asyncio
import json
import uuid
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from ladle.api.cookbook import ImportProgress, ImportReport, RecipePage, Skipped
from ladle.api.errors import LadleError
from ladle.api.health import PartState
from ladle.database import Database
from ladle.embeddings import Embedder
from ladle.kitchen.foods import Foods
from ladle.kitchen.recipe import Recipe
from ladle_mcp.cookbook import store
from ladle_mcp.cookbook.identity import Merge, is_id, origin_of
from ladle_mcp.cookbook.priority import Priority
from ladle_mcp.cookbook.searcher import Searcher
from ladle_mcp.importers import to_schema_org
from ladle_mcp.search.entries import Describer, gist
from ladle_mcp.search.lexicon import load_lexicon
from ladle_mcp.search.page import Found
from ladle_mcp.search.query import QueryReader
from ladle_mcp.search.request import Search
from ladle_mcp.search.vectors import pack

_MIGRATIONS = Path(__file__).parent / "migrations"
_BATCH = 200
_EMBEDDING_BATCH = 64


class Cookbook:
    def __init__(self, database: Database, foods: Foods) -> None:
        lexicon = load_lexicon()
        self.embedder: Embedder | None = None
        self.written = asyncio.Event()
        self.reader = QueryReader(foods, lexicon)
        self._database = database
        self._foods = foods
        self._describer = Describer(foods, lexicon)
        self._searcher = Searcher(foods, lexicon)
        self._priority = Priority()
        self._imports = 0
        self._embedded_to = 0

    async def open(self, starters: Sequence[Recipe] = ()) -> None:
        """Migrate, add the starter recipes that were never stored, and build the index."""
        await self._database.migrate(_MIGRATIONS)
        await self._database.write(self._seed, starters)
        await self._after_writing()

    async def state(self) -> PartState:
        try:
            await self._database.read(store.last_change)
        except SQLAlchemyError:
            return "down"
        return "ok"

    async def search(self, search: Search) -> Found:
        def read(connection: sa.Connection) -> Found:
            wishes = self.reader.wishes(search)
            return self._searcher.search(connection, search, wishes, self.embedder)

        with self._priority.urgent():
            return await self._database.read(read)

    async def get(self, ids: Iterable[str]) -> dict[str, Recipe]:
        with self._priority.urgent():
            return await self._database.read(store.get, set(filter(is_id, ids)))

    async def page(self, limit: int, offset: int) -> RecipePage:
        def read(connection: sa.Connection) -> RecipePage:
            recipes = list(store.by_title(connection, limit, offset))
            return RecipePage(recipes=recipes, total=store.count(connection))

        return await self._database.read(read)

    async def save(self, recipe: Recipe) -> Recipe:
        """Add a recipe that has no id, or replace the one with its id."""
        saved = recipe.model_copy(update={"id": recipe.id or f"r{uuid.uuid4().hex[:15]}"})
        record = await asyncio.to_thread(self._record, saved)

        def write(connection: sa.Connection) -> None:
            store.begin_change(connection)
            if recipe.id and not (is_id(recipe.id) and store.get(connection, [recipe.id])):
                raise _no_such_recipe()
            store.put(connection, [record], self._describer.version)

        await self._database.write(write)
        await self._after_writing()
        return saved

    async def delete(self, recipe_id: str) -> None:
        if not (is_id(recipe_id) and await self._database.write(store.delete, recipe_id)):
            raise _no_such_recipe()

    async def add_all(self, items: Iterator[Recipe | Skipped]) -> AsyncIterator[ImportProgress]:
        """Import recipes from a blocking reader. Each batch is searchable when it is reported."""
        merge = Merge(self._describer.version)
        skipped: list[Skipped] = []
        done = 0
        self._imports += 1
        try:
            while batch := await asyncio.to_thread(self._read_batch, items):
                skipped += [item for item in batch if isinstance(item, Skipped)]
                records = [item for item in batch if isinstance(item, store.Record)]
                await self._database.write(merge.add, records)
                await self._after_writing()
                done += len(batch)
                yield ImportProgress(done=done)
        finally:
            self._imports -= 1
        report = ImportReport(imported=merge.imported, updated=merge.updated, skipped=skipped)
        yield ImportProgress(done=done, report=report)

    async def replace_all(self, items: Iterator[Recipe | Skipped]) -> ImportReport:
        """Put these recipes in place of all others: wholly, or not at all."""
        merge = Merge(self._describer.version)

        def write(connection: sa.Connection) -> None:
            store.delete_all(connection)
            while batch := self._read_batch(items):
                for item in batch:
                    if isinstance(item, Skipped):
                        problem = f"Nothing was restored. {item.item}: {item.reason}"
                        raise LadleError("bad_request", problem)
                merge.add(connection, [item for item in batch if isinstance(item, store.Record)])

        await self._database.write(write)
        await self._after_writing()
        return ImportReport(imported=merge.imported)

    async def export(self, file: BinaryIO) -> None:
        """Write one snapshot of the cookbook as schema.org JSON Lines."""

        def read(connection: sa.Connection) -> None:
            for recipe in store.by_title(connection):
                self._priority.give_way()
                file.write(json.dumps(to_schema_org(recipe)).encode() + b"\n")

        await self._database.read(read)

    async def renew_entries(self) -> None:
        """Describe again what was stored under other food data. Search goes on meanwhile."""
        version = self._describer.version
        while recipes := await self._database.read(store.outdated, version, _BATCH):
            records = await asyncio.to_thread(lambda: [self._record(each) for each in recipes])
            await self._database.write(store.put_entries, records, version)
            await self._after_writing()

    async def embed_new(self) -> None:
        """Embed the recipes that lack a vector, stopping early if an import begins."""
        while self.embedder and not self._imports:
            batch = await self._database.read(store.unembedded, self._embedded_to, _EMBEDDING_BATCH)
            if not batch:
                return
            recipes = [recipe for _, recipe in batch]
            embedded = await asyncio.to_thread(self._embed, self.embedder, recipes)
            await self._database.write(store.put_vectors, embedded)
            await self._database.read(self._searcher.catch_up)
            self._embedded_to = batch[-1][0]

    def _embed(self, embedder: Embedder, recipes: list[Recipe]) -> list[tuple[Recipe, bytes]]:
        embedded = []
        for recipe in recipes:
            self._priority.give_way()
            embedded.append((recipe, pack(embedder.embed([gist(recipe, self._foods)])[0])))
        return embedded

    def _seed(self, connection: sa.Connection, starters: Sequence[Recipe]) -> None:
        store.begin_change(connection)
        seeded = store.ever_stored(connection, [recipe.id for recipe in starters])
        records = [self._record(recipe) for recipe in starters if recipe.id not in seeded]
        store.put(connection, records, self._describer.version)

    def _read_batch(self, items: Iterator[Recipe | Skipped]) -> list[store.Record | Skipped]:
        return [
            self._record(item) if isinstance(item, Recipe) else item
            for item in islice(items, _BATCH)
        ]

    def _record(self, recipe: Recipe) -> store.Record:
        self._priority.give_way()
        return store.Record(recipe, self._describer.entry(recipe), origin_of(recipe))

    async def _after_writing(self) -> None:
        """Index now, so that the next search does not have to."""
        await self._database.read(self._searcher.catch_up)
        self.written.set()


def _no_such_recipe() -> LadleError:
    return LadleError("not_found", "That recipe is not in your cookbook.")
