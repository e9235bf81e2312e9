"""`ricochet fetch`: gets every model ahead of time, for a place with no network."""

from assistant.cli.output import write
from assistant.meaning.supply import SUPPLY
from assistant.storage.settings import Settings
from assistant.voice.fault import VoiceFault
from assistant.voice.libraries import loading

_NOT_FETCHED = (
    "The language model could not be fetched from huggingface.co; "
    "check the connection and the free disk space, then try again."
)


def run_fetch(settings: Settings) -> int:
    """Gives 0 if every model that this installation can use is on disk, and 1 if not."""
    faults = [*_language_model(), *_speech_models(settings)]
    write("\n".join(faults) or "All is ready. The game now needs no network.")
    return 1 if faults else 0


def _language_model() -> list[str]:
    write("Getting the language model, which helps with loose wording.")
    lack = SUPPLY.mend()
    if lack == "unsupported":
        write("It cannot run on this computer, and the game plays without it.")
    return [_NOT_FETCHED] if lack in ("missing", "damaged") else []


def _speech_models(settings: Settings) -> list[str]:
    try:
        with loading():
            from assistant.voice.models import model_folder
            from assistant.voice.speaking.voice_files import voice_file
    except ImportError as error:
        if not isinstance(error.__cause__, ModuleNotFoundError):
            return [str(error)]
        write("Speech is not installed, so its models are not needed.")
        return []
    write("Getting the speech model and the voice.")
    faults = []
    for get, name in ((model_folder, settings.model), (voice_file, settings.voice)):
        try:
            get(name, write)
        except VoiceFault as fault:
            faults.append(str(fault))
    return faults
