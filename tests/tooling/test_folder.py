import pytest

from signaltable.hosting import HostingError
from signaltable.hosting.folder import FILE_LIST, read_site, write_site

OLD = {"index.html": b"old", "static/1/app.bin": b"one"}
NEW = {"index.html": b"new", "static/2/app.bin": b"two"}


def test_a_site_is_read_back_as_written(tmp_path):
    write_site(OLD, tmp_path / "мой сайт" / "игра")
    assert read_site(tmp_path / "мой сайт" / "игра") == OLD


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(HostingError, match="not an earlier build"):
        write_site(NEW, tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("index.html", "my blog")]


def test_a_rebuild_removes_the_old_build_and_nothing_else(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write_site(NEW, tmp_path)
    assert read_site(tmp_path) == NEW
    assert not (tmp_path / "static/1").exists()
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_an_edited_file_list_cannot_remove_files_outside_the_build(tmp_path):
    outside = tmp_path / "notes.txt"
    outside.write_text("mine")
    write_site(OLD, tmp_path / "site")
    (tmp_path / "site" / FILE_LIST).write_text(f"../notes.txt\n{outside}\n\n", encoding="utf-8")
    write_site(NEW, tmp_path / "site")
    assert outside.read_text() == "mine"


def test_a_file_in_place_of_the_folder_gets_a_message(tmp_path):
    (tmp_path / "site").write_text("mine")
    with pytest.raises(HostingError, match="Could not write the site"):
        write_site(NEW, tmp_path / "site")
