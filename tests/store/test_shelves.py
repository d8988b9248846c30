import pickle
import random

import numpy as np
import pytest

from bot.analysis.history.editors import Bots
from bot.common.records import Editor, Page, Revision
from bot.store.store import open_store


@pytest.fixture
def store(location):
    with open_store(location, "wiki") as opened:
        yield opened


def test_keys_differ_by_case_accent_and_trailing_space_and_hold_any_script(store):
    keys = ["Red meat", "Red Meat", "Red meat ", "Réd meat", "𝔘 😀", "𝔙 😀", "100%'; --"]
    shelf = store.shelf("titles", str)
    shelf.put_many({key: key for key in keys})
    assert shelf.get_many(keys) == {key: key for key in keys}
    assert set(shelf.all_stamps()) == set(keys)


def test_wikis_and_shelves_are_kept_apart(location):
    with open_store(location, "one") as store:
        store.pages.save(Page(1, "A", 5, 0, "text"))
        assert store.shelf("other", str).get(1) is None
    with open_store(location, "two") as store:
        assert store.pages.get(1) is None
    with open_store(location, "one") as store:
        assert store.pages.revision_ids([1, 2]) == {1: 5}


def test_a_value_above_the_packet_limit_is_kept_and_can_shrink(store):
    shelf, large = store.shelf("large", bytes), random.Random(0).randbytes(9 << 20)
    shelf.put("key", large)
    assert shelf.get("key") == large
    shelf.put("key", b"small")
    assert shelf.get("key") == b"small"


def test_arrays_keep_their_type_and_shape(store):
    shelf, array = store.shelf("arrays", np.ndarray), np.arange(6, dtype=np.int32).reshape(3, 2).T
    shelf.put(1, array)
    assert shelf.get(1).dtype == np.int32
    assert shelf.get(1).tolist() == array.tolist()


def test_a_batch_that_fails_saves_nothing(store):
    shelf = store.shelf("numbers", int)
    shelf.put("kept", 1)

    def interrupted():
        with store.batch():
            shelf.put("new", 2)
            shelf.delete(["kept"])
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert shelf.get_many(["kept", "new"]) == {"kept": 1}


def test_a_shelf_behaves_as_a_dict(store):
    chance, shelf, model = random.Random(1), store.shelf("numbers", int), {}
    for _ in range(15):
        with store.batch():
            for _ in range(3):
                keys = chance.sample(range(1200), chance.choice([1, 20, 700]))
                if chance.random() < 0.6:
                    values = {key: chance.randrange(99) for key in keys}
                    shelf.put_many(values)
                    model |= values
                else:
                    shelf.delete(keys)
                    model = {key: model[key] for key in model.keys() - set(keys)}
        order = chance.sample(range(1200), 1200)
        assert list(shelf.stream(order)) == [(key, model[key]) for key in order if key in model]


def test_texts_survive_any_sequence_of_additions_and_removals(store, monkeypatch):
    monkeypatch.setattr("bot.store.texts._CHUNK_CHARACTERS", 50)
    chance, model = random.Random(2), {}
    for step in range(30):
        added = {f"{step}.{n}": "é" * chance.randrange(60) for n in range(chance.randrange(5))}
        store.histories.add_texts(7, added.items())
        model |= added
        if chance.random() < 0.3:
            model = {sha1: text for sha1, text in model.items() if chance.random() < 0.7}
            store.histories.keep_texts(7, model)
        read = store.histories.text_readers([7])[7]
        assert store.histories.stored_hashes(7) == set(model)
        assert {sha1: read(sha1) for sha1 in model} == model
    store.forget([7])
    assert store.histories.chunks.all_stamps() == {}


def test_a_history_is_complete_until_its_list_or_its_own_bots_change(store):
    revisions = [Revision(1, 0, Editor("Alder"), "a", 1), Revision(2, 1, Editor("Birch"), "b", 1)]
    head = store.histories.save_revisions(1, revisions, checked=0)
    store.histories.mark_complete(1, head, Bots())
    head = store.histories.heads.get(1)
    assert head.is_complete(Bots(frozenset({"Elsewhere"})))
    assert not head.is_complete(Bots(frozenset({"Birch"})))
    assert not store.histories.save_revisions(1, revisions[:1], checked=0).is_complete(Bots())


def test_a_spawned_worker_can_be_handed_the_store(store):
    store.pages.save(Page(1, "A", 5, 0, "text"))
    assert pickle.loads(pickle.dumps(store)).pages.get(1).text == "text"
