from tools.build.imports import all_imports, named_codecs, reachable

LIBRARY = {
    "shop/__init__.py": b"from . import till",
    "shop/till.py": b"def refund():\n    from .back.safe import key\n    import pydoc",
    "shop/back/__init__.py": b"",
    "shop/back/safe.py": b"import email\nfrom .. import till",
    "shop/window.py": b"",
    "email.py": b"",
    "pydoc.py": b"",
}


def test_a_library_is_cut_to_what_its_imports_reach_even_lazily():
    kept = reachable(["shop"], LIBRARY, LIBRARY.__getitem__)
    assert LIBRARY.keys() - kept.keys() == {"shop/window.py", "pydoc.py"}


def test_our_own_lazy_imports_all_count():
    assert all_imports("ours.py", b"def explain():\n    if True:\n        import pydoc") == {"pydoc"}


def test_a_codec_named_in_the_source_counts_as_an_import():
    assert named_codecs(b'data.decode("windows-1252" if western else "KOI8-R")') == {
        "encodings.cp1252",
        "encodings.koi8_r",
    }
