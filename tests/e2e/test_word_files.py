"""Word lists from files, on the built site, where chardet arrives apart from the app."""

import io
import zipfile
import zlib

LISTS = {
    "cp1250": "żółw łódź gęś słońce książka śnieg mąka pająk źrebię wąż ryż część",
    "cp1251": "выдра цапля крот хорь заяц мышь жаба рысь лось сыч уж як",
    "cp1252": "café élève fenêtre garçon château forêt île crème thé bébé clé pâte",
    "cp1253": "γάτα σκύλος ήλιος θάλασσα σπίτι δέντρο ψάρι νερό βιβλίο μήλο πόρτα φως",
    "cp1254": "öğretmen bahçe kalem kaşık tavşan uçak şemsiye ayakkabı gözlük kelebek pencere yumurta",
    "cp932": "ねこ いぬ さかな 学校 電車 りんご 山 川 テレビ 時計 みかん 花",
    "cp949": "사과 우산 기차 고양이 달 의자 안경 수박 비행기 열쇠 촛불 학교",
    "gb18030": "香蕉 书包 汽车 老虎 太阳 桌子 帽子 葡萄 轮船 电话 铅笔 窗户",
    "mac-roman": "Bär Tür Käse Löwe Straße Haus Baum Brücke Schlüssel Apfel Möwe Vogel",
    "utf-8-sig": "kočka ağaç γάτα ねこ ёж café żółw Bär elk otter mole wren",
    "utf-16": "otter heron mole newt stoat wren hare vole toad lynx elk ёж",
}


def choose(tablet, data):
    tablet.page.set_input_files("[data-action=list-file]", {"name": "a.txt", "mimeType": "", "buffer": data})


def load(tablet, encoding):
    words = LISTS[encoding].split()
    choose(tablet, "\r\n".join(words).encode(encoding))
    tablet.page.wait_for_selector(f"button.word-cell.chosen:has-text('{words[0]}')")
    assert tablet.page.locator("button.word-cell.chosen bdi").all_inner_texts() == words
    assert tablet.page.input_value("#list-text").split() == words
    tablet.tap("keep-list")


def test_nothing_of_the_file_reader_is_in_the_archives_that_the_start_waits_for(site_files):
    def names(archive):
        (data,) = (data for address, data in site_files.items() if address.endswith(f"/{archive}"))
        return set(zipfile.ZipFile(io.BytesIO(zlib.decompress(data))).namelist())

    later = names("file-reader.bin")
    assert {
        "chardet/__init__.pyc",
        *(f"encodings/{name}.pyc" for name in ("cp1251", "cp949", "gb18030")),
    } <= later
    assert not later & (names("app.bin") | names("stdlib.bin"))


def test_it_is_fetched_once_when_a_file_is_chosen_and_reads_every_encoding(new_tablet):
    tablet, asked = new_tablet(), []
    tablet.page.on("request", lambda request: "file-reader" in request.url and asked.append(request.url))
    tablet.open().tap("words")
    tablet.type("list-text", None, "typed, words")
    assert "2 words" in tablet.text
    assert asked == []
    tablet.page.fill("#list-text", "")
    for encoding in LISTS:
        load(tablet, encoding)
    choose(tablet, b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
    tablet.page.wait_for_selector("text=This is not a text file")
    assert len(asked) == 1


def test_a_failed_download_is_explained_and_the_next_file_tries_again(new_tablet):
    tablet = new_tablet().open()
    tablet.tap("words")
    tablet.page.route("**/file-reader.bin", lambda route: route.fulfill(body="Sign in to the Wi-Fi"), times=1)
    choose(tablet, b"otter")
    tablet.page.wait_for_selector("text=did not load")
    load(tablet, "cp1251")


def test_a_first_file_is_read_with_no_network(new_tablet):
    tablet = new_tablet(service_workers="allow").open()
    tablet.page.evaluate(
        """() => navigator.serviceWorker.controller ? 0
          : new Promise(done => navigator.serviceWorker.oncontrollerchange = () => done(0))"""
    )
    tablet.page.context.set_offline(True)
    tablet.reload().tap("words")
    load(tablet, "cp1250")
