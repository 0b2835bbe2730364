"""The former place of `core.values.trouble`, for the modules that still import it."""

from core.values.trouble import ModelTrouble as ModelTrouble
from core.values.trouble import Trouble as Trouble
