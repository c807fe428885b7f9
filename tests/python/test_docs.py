import doctest
import re
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/developers/python.md",
        "docs/bot-authors/writing-a-bot.md",
        "docs/bot-authors/matches.md",
    ],
)
def test_examples_show_real_output(page):
    text = "\n".join(
        re.findall(r"```pycon\n(.*?)```", (Path(__file__).parents[2] / page).read_text(), re.DOTALL)
    )
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    )
    assert result.attempted > 0
    assert result.failed == 0
