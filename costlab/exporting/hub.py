"""A model's files, from a folder or from the Hugging Face Hub."""

from pathlib import Path

from huggingface_hub import errors, hf_hub_download

from costlab.support.errors import UsageError
from costlab.support.steps import Phase, announce

_TIMEOUT_FACTOR = 120


def fetch(model: str, file: str) -> Path | None:
    """None if the model has no such file. A folder of that name comes before the Hub."""
    if Path(model).is_dir():
        return path if (path := Path(model, file)).is_file() else None
    if Path(model).exists():
        raise UsageError("this is a file; give the folder that holds config.json")
    announce(Phase.DOWNLOAD, file, _TIMEOUT_FACTOR)
    try:
        return Path(hf_hub_download(model, file))
    except errors.RemoteEntryNotFoundError:
        return None
    except errors.HFValidationError:
        problem = "no such folder, and not a name on the Hub, which is like owner/model"
    except errors.GatedRepoError:
        problem = "this model is gated; accept its terms on the Hub, and run: hf auth login"
    except errors.RepositoryNotFoundError:
        problem = "no such folder, and no such model on the Hub; if it is private: hf auth login"
    except errors.LocalEntryNotFoundError:
        problem = f"no such folder, and the Hub cannot be reached for {file}, or refuses it"
    except (OSError, RuntimeError) as error:
        problem = f"cannot download {file}: {str(error).strip().splitlines()[0]}"
    raise UsageError(problem)
