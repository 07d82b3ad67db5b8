import pytest

from tests.helpers import posix_only

TOO_LONG = "x" * 300


@posix_only
@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "Ida", "Bo", "--save", TOO_LONG],
        ["replay", TOO_LONG],
        ["backup", TOO_LONG],
        ["backup", "--data", TOO_LONG],
        ["backup", "--data", "~no-such-user/pragt"],
        ["serve", "--data", "~no-such-user/pragt"],
        ["mine-puzzles", TOO_LONG],
    ],
)
def test_a_path_that_the_system_refuses_is_named_with_the_reason(pragt, arguments):
    done = pragt(*arguments)
    assert (done.status, done.out) == (1, "")
    assert arguments[-1] in done.err
    assert "too long" in done.err or "no such file" in done.err
