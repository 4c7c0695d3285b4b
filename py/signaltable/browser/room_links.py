"""The taps on a room's link that only the browser can carry out, on the tablet and on a guest alike."""

import js

from signaltable.browser.dom import options
from signaltable.browser.optional import ignore_rejection

ACTIONS = ("copy-link", "share-link", "join-room", "leave-room")


def handle(action: str) -> None:
    field = js.document.querySelector(".room-link input")
    if action == "join-room":
        js.location.hash = "#join"  # The boot guard then loads the page again, as a guest's.
    elif action == "leave-room":
        js.location.hash = ""
    elif action == "share-link":
        ignore_rejection(js.navigator.share(options(url=field.value)))
    else:
        field.select()
        # Unlike the clipboard API, this works on plain http.
        field.parentElement.toggleAttribute("data-copied", js.document.execCommand("copy"))
