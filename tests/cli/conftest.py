import io
import json
from typing import NamedTuple

import pytest

from game.cli.main import run


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def command(capsys, monkeypatch):
    def call(*words, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = run(list(map(str, words)))
        except SystemExit as usage:
            status = usage.code
        return Result(status, *capsys.readouterr())

    return call
