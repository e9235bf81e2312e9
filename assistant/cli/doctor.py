"""`ricochet doctor`: tries the microphone, the model and the voice, and says how to mend each."""

from assistant.cli.output import write
from assistant.storage.settings import Settings
from assistant.voice.libraries import loading


def run_doctor(settings: Settings) -> int:
    """Gives 0 if everything works, and 1 if something needs mending."""
    try:
        with loading():
            from assistant.voice.checkup import check_up
    except ImportError as error:
        write(f"{error} Typing works without it.")
        return 1
    faulty = []
    for finding in check_up(settings, write):
        write(f"{finding.part}: {'good' if finding.good else 'needs mending'}. {finding.text}")
        if not finding.good:
            faulty.append(finding.part.lower())
    write(f"To mend: {', '.join(faulty)}." if faulty else "All is well. Run ricochet --voice.")
    return 1 if faulty else 0
