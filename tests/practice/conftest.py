import pytest

from assistant.session.startup import open_session


@pytest.fixture
def sitting():
    """Leaves the game that is open, and launches it again on the given day."""
    sessions = []

    def launch(day="2031-05-12", **arguments):
        for each in sessions:
            each.close()
        arguments = {"background": False, "seed": len(sessions), **arguments}
        sessions.append(open_session(overrides={}, calendar=lambda: day, **arguments))
        return sessions[-1]

    yield launch
    for session in sessions:
        session.close()
