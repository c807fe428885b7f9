import pytest
import tenpai
from corpus import answered


def assert_matches(value, expected):
    """Follows a JSON answer through the attributes of its Python object."""
    if isinstance(expected, dict):
        for field, item in expected.items():
            assert_matches(value[field] if isinstance(value, dict) else getattr(value, field), item)
    elif isinstance(expected, list):
        for each, item in zip(value, expected, strict=True):
            assert_matches(each, item)
    elif isinstance(value, float):
        assert value == pytest.approx(
            expected, abs=1e-3 if value > 1 or expected == round(expected, 3) else 1e-7
        )
    else:
        assert (str(value) if isinstance(value, tenpai.Hand) else value) == expected


def ask(op="analyze", **fields):
    try:
        return getattr(tenpai, op)(**fields)
    except tenpai.Error as error:
        return error


def test_python_answers_as_the_cli_does():
    cases = answered()
    for request, expected in cases:
        answer = ask(**request)
        if "error" in expected:
            assert_matches(answer, expected["error"])
        else:
            assert answer.to_dict() == expected, request
            assert_matches(answer, expected)
    assert len(cases) >= 2000
    assert len({expected["error"]["code"] for _, expected in cases if "error" in expected}) == 9
