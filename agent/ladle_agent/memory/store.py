"""Mem0 on Milvus. Everything here blocks, and this is the only module that imports either."""

import logging
import os
from typing import Any

from langchain_core.embeddings import Embeddings
from langchain_core.language_models import ParrotFakeChatModel

from ladle.api.household import Memory
from ladle.embeddings import DIMENSIONS, Embedder
from ladle.telemetry import take_over_library_logs
from ladle_agent.settings import AgentSettings
from ladle_agent.storage.users import digest

MAX_MEMORIES = 500
_COLLECTION = "ladle_tastes"
_REBUILT = "ladle_tastes_rebuilt"
# A server refuses a message over 64 MB.
_ROWS_A_CALL = 5000


class MemoryStore:
    """User ids reach Mem0 only as digests: it would read the id `*` as everyone."""

    def __init__(self, settings: AgentSettings, embedder: Embedder) -> None:
        # Mem0 makes this folder as it is imported, and the import takes a second or two.
        os.environ.setdefault("MEM0_DIR", str(settings.ladle_cache_dir / "mem0"))
        import mem0
        from pymilvus import MilvusClient

        take_over_library_logs()
        # Two harmless complaints: spaCy is left out on purpose, and Lite lacks an optional call.
        for name in ("mem0.utils.spacy_models", "grpc._server"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._is_lite = not settings.milvus_uri
        if self._is_lite:
            settings.ladle_data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        uri = settings.milvus_uri or str(settings.ladle_data_dir / "milvus.db")
        token = settings.milvus_token.get_secret_value() if settings.milvus_token else ""
        self._milvus = MilvusClient(uri, token=token, timeout=5)
        self._finish_rebuild()
        self._mem0 = mem0.Memory.from_config(
            {
                "vector_store": {
                    "provider": "milvus",
                    "config": {
                        "url": uri,
                        "token": token,
                        "collection_name": _COLLECTION,
                        "embedding_model_dims": DIMENSIONS,
                        "metric_type": "COSINE",
                    },
                },
                "embedder": {"provider": "langchain", "config": {"model": _MiniLM(embedder)}},
                # Mem0 insists on a model, and never calls it while `infer` is off.
                "llm": {"provider": "langchain", "config": {"model": ParrotFakeChatModel()}},
                # On disk, this history would keep deleted text.
                "history_db_path": ":memory:",
            }
        )
        if not self._is_lite:
            # Mem0 names no level, neither when it makes the collection nor when it reads, and
            # the default, Bounded, may miss a write made seconds ago.
            self._milvus.alter_collection_properties(_COLLECTION, {"consistency_level": "Strong"})
        self._milvus.load_collection(_COLLECTION)

    def ping(self) -> None:
        self._milvus.get_load_state(_COLLECTION, timeout=2)

    def all(self, user_id: str) -> list[Memory]:
        found = self._mem0.get_all(filters={"user_id": digest(user_id)}, top_k=MAX_MEMORIES)
        return [_memory(item) for item in sorted(found["results"], key=lambda i: i["created_at"])]

    def search(self, user_id: str, query: str, limit: int) -> list[Memory]:
        found = self._mem0.search(query, filters={"user_id": digest(user_id)}, top_k=limit)
        return [_memory(item) for item in found["results"]]

    def add(self, user_id: str, memory: Memory) -> None:
        metadata = memory.model_dump(include={"kind", "subject"}, exclude_none=True)
        self._mem0.add(memory.text, user_id=digest(user_id), metadata=metadata, infer=False)

    def delete(self, memory_id: str) -> None:
        self._mem0.delete(memory_id)

    def erase(self, user_id: str) -> None:
        """Delete a user's memories, and on Milvus Lite every trace of those deleted before."""
        self._mem0.delete_all(user_id=digest(user_id))
        if self._is_lite:
            self._rebuild(self.rows())

    def rows(self) -> list[dict[str, Any]]:
        """Everyone's memories as Milvus holds them."""
        batches = self._milvus.query_iterator(
            _COLLECTION, output_fields=["id", "vectors", "metadata", "text"]
        )
        return [
            {**row, "vectors": [float(number) for number in row["vectors"]]}
            for batch in iter(batches.next, [])
            for row in batch
        ]

    def replace_rows(self, rows: list[dict[str, Any]]) -> None:
        if self._is_lite:
            self._rebuild(rows)
            return
        # The collection stays, with its consistency level: other replicas are reading it.
        self._milvus.delete(_COLLECTION, filter='id != ""')
        for start in range(0, len(rows), _ROWS_A_CALL):
            self._milvus.insert(_COLLECTION, rows[start : start + _ROWS_A_CALL])

    def _rebuild(self, rows: list[dict[str, Any]]) -> None:
        """Swap in a new collection. Milvus Lite keeps deleted rows in the old one's files."""
        self._mem0.vector_store.create_col(_REBUILT, DIMENSIONS, "COSINE")
        if rows:
            self._milvus.insert(_REBUILT, rows)
        self._milvus.flush(_REBUILT)
        self._milvus.drop_collection(_COLLECTION)
        self._finish_rebuild()
        self._milvus.load_collection(_COLLECTION)

    def _finish_rebuild(self) -> None:
        # The new collection is whole exactly when the old one has been dropped.
        if not self._milvus.has_collection(_REBUILT):
            return
        if self._milvus.has_collection(_COLLECTION):
            self._milvus.drop_collection(_REBUILT)
        else:
            self._milvus.rename_collection(_REBUILT, _COLLECTION)


class _MiniLM(Embeddings):
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [vector.tolist() for vector in self._embedder.embed(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


def _memory(item: dict[str, Any]) -> Memory:
    return Memory.model_validate({"id": item["id"], "text": item["memory"], **item["metadata"]})
