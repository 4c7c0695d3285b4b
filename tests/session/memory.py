"""A recorder that keeps a match out of storage."""

from random import Random

from signaltable.storage.progress import TurnProgress


class MemoryRecorder:
    def __init__(self, progress=None, pool=None):
        self.progress, self.pool = progress or TurnProgress(), pool

    def deal_and_save(self, match):
        return match.deal(self.pool, Random(1)) if self.pool else match

    def save_progress(self, progress):
        self.progress = progress

    def annotated(self, model, match):
        return model
