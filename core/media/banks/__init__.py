"""Files that hold questions as records: tables, workbooks, and Moodle's GIFT and XML."""

from core.media.banks.bank import Bank
from core.media.banks.reading import read_bank

__all__ = ["Bank", "read_bank"]
