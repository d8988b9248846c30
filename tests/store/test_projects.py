from bot.store.projects import project_shelf
from bot.store.store import open_store


def test_entries_kept_under_another_form_of_the_name_are_found(tmp_path, monkeypatch):
    with open_store(str(tmp_path), "wiki") as store:
        for time, key in enumerate(["countries", "wp:countries", "Rivers", "lakes"]):
            monkeypatch.setattr("time.time", lambda time=time: time)
            store.shelf("runs", str).put(key, f"of {key}", f"label {time}")
        shelf = project_shelf(store, "runs", str)
        labels = {key: stamp.label for key, stamp in shelf.all_stamps().items()}
        assert labels == {"countries": "label 1", "rivers": "label 2", "lakes": "label 3"}
        assert shelf.get("countries") == "of wp:countries"
