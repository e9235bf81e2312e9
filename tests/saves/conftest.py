import pytest

from assistant.session.startup import open_session


@pytest.fixture
def launch():
    """Opens a session as the command does, and closes whatever is left open."""
    sessions = []

    def opened(**arguments):
        sessions.append(open_session(overrides={}, background=False, **arguments))
        return sessions[-1]

    yield opened
    for session in sessions:
        session.close()
