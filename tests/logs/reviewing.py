"""Runs the program on a log."""

import json
import subprocess

import pytest
from writers import WRITERS

each_format = pytest.mark.parametrize("write", WRITERS.values())


def tenpai(*arguments, log="", **options):
    given = log if isinstance(log, bytes) else log.encode()
    return subprocess.run(["tenpai", *arguments], input=given, capture_output=True, **options)


def reports(log, *flags):
    """The exit status, and the report on each game of a log given on standard input."""
    result = tenpai("review", "--json", *flags, log=log)
    return result.returncode, list(map(json.loads, result.stdout.splitlines()[:-1]))


def review(log, *flags):
    status, (report,) = reports(log, *flags)
    return status, report
