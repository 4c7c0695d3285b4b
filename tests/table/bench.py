"""The whole app but the browser, with the few more handles that tests need."""

import re

from tools.sheets.puppet import Puppet, Storage

__all__ = ["Bench", "Storage"]


class Bench(Puppet):
    def reload(self):
        self.table.look_away(hold=True)
        self.kill()

    @property
    def seat(self):
        found = re.search('data-seat="(.*?)"', self.html)
        return found and found[1]

    @property
    def match(self):
        return self.sitting.match

    @property
    def seconds(self):
        return self.table.stage().seconds
