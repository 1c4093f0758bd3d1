from harness import cache


def test_the_cache_computes_only_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    asked = []

    def lengths(keys):
        asked.append(keys)
        return [len(key) for key in keys]

    def fetch(conditions, *keys):
        return cache.cached("lengths", conditions, keys, lengths, keep=lambda length: length < 3)

    assert fetch("old", "a", "long") == [1, 4]
    assert fetch("old", "bb", "a", "long") == [2, 1, 4]
    assert fetch("new", "a") == [1]
    assert asked == [["a", "long"], ["bb", "long"], ["a"]]
