import pytest


@pytest.fixture
def open_window():
    pytest.importorskip("termios", reason="this system has no pseudo-terminals")
    from tests.cli.window import Window

    windows = []

    def opened(*arguments, **options):
        windows.append(Window(*arguments, **options))
        windows[-1].wait_for_prompt()
        return windows[-1]

    yield opened
    for window in windows:
        window.child.close(force=True)
