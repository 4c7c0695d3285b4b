"""`ui.tags` produces exactly the HTML that htpy would."""

import htpy
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from signaltable.ui import tags

TEXT = st.text("<>&\"' aя{}%", max_size=6)
LEAVES = st.one_of(TEXT, TEXT.map(Markup), st.integers(0, 2), st.booleans(), st.none())
CLASSES = st.one_of(
    st.none(), TEXT, st.lists(st.one_of(st.none(), TEXT, st.dictionaries(TEXT.filter(bool), st.booleans())))
)
ATTRIBUTES = st.fixed_dictionaries({}, optional={"class_": CLASSES, "data_arg": LEAVES, "name": LEAVES})
TREES = st.recursive(
    LEAVES, lambda inner: st.one_of(st.lists(inner, max_size=3), st.tuples(ATTRIBUTES, inner)), max_leaves=8
)


def built(h, tree):
    if isinstance(tree, tuple):
        attributes, children = tree
        return h.p(**attributes)[built(h, children), h.input("#a.b", **attributes), h.i]
    return [built(h, each) for each in tree] if isinstance(tree, list) else tree


@given(TREES)
def test_any_tree_is_written_as_htpy_writes_it(tree):
    assert tags.html(built(tags, tree)) == str(htpy.fragment[built(htpy, tree)])


def test_players_text_stays_text():
    name = '"><img src=x onerror=alert(1)>'
    safe = "&#34;&gt;&lt;img src=x onerror=alert(1)&gt;"
    assert tags.b(title=name)[(each for each in [name])] == f'<b title="{safe}">{safe}</b>'
