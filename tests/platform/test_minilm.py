"""The model gives the published one's vectors, whatever state its cache is in."""

import numpy as np
import onnxruntime
import pytest

from ladle.minilm import EIGHT_BITS, MiniLM, Tuning, model_file

# The table's first and last rows are among them.
IDS = np.array([[101, 7975, 30521, 102], [101, 11350, 102, 0]])
MASK, KINDS = (IDS > 0).astype(np.int64), np.zeros_like(IDS)
UNCHANGED = Tuning("unchanged", (), lambda _: None)


@pytest.fixture(scope="module")
def published():
    session = onnxruntime.InferenceSession(model_file("onnx/model.onnx", None))
    return session.run(None, {"input_ids": IDS, "attention_mask": MASK, "token_type_ids": KINDS})[0]


def vectors(cache_dir, tuning=UNCHANGED):
    return MiniLM(None, cache_dir, tuning).run(IDS, MASK, KINDS)


def test_eight_bits_give_nearly_the_published_vectors(published):
    ours, theirs = (each[MASK > 0] for each in (vectors(None, EIGHT_BITS), published))
    lengths = np.linalg.norm(ours, axis=1) * np.linalg.norm(theirs, axis=1)

    assert ((ours * theirs).sum(axis=1) / lengths).min() > 0.998


def test_a_damaged_cache_is_made_again(published, tmp_path):
    assert np.allclose(vectors(tmp_path), published, atol=1e-5)
    [kept] = tmp_path.iterdir()
    size = kept.stat().st_size
    kept.write_bytes(kept.read_bytes()[: size // 2])

    assert np.allclose(vectors(tmp_path), published, atol=1e-5)
    assert kept.stat().st_size == size


def test_a_cache_that_cannot_be_written_is_done_without(published, tmp_path):
    (tmp_path / "file").touch()
    assert np.allclose(vectors(tmp_path / "file" / "cache"), published, atol=1e-5)


def test_a_tuning_is_made_again_only_when_its_source_changes(tmp_path):
    source, cache, applied = tmp_path / "adapter", tmp_path / "cache", []
    for content in ("first", "first", "second"):
        source.write_text(content)
        vectors(cache, Tuning("test", (source,), lambda _: applied.append(source.read_text())))

    assert applied == ["first", "second"]
    assert len(list(cache.iterdir())) == 1
