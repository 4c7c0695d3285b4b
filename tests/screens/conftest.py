import pytest

from screens.inspector import Auditor, Inspector
from tools.sheets.preview import TABLET


@pytest.fixture(scope="session")
def inspector(browser):
    return Inspector(browser)


@pytest.fixture(scope="session")
def auditor(browser):
    return Auditor(browser, TABLET)
