"""AES-256-GCM under a random data key, which is stored locked by the operator's storage key."""

import os
from base64 import b64decode, b64encode
from typing import Self

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from core.values.errors import SetupError

NAME = "aesgcm"
_NONCE_BYTES = 12
_SALT_BYTES = 16


class Cipher:
    """Also a LangGraph `CipherProtocol`, for checkpoints."""

    def __init__(self, key: bytes) -> None:
        self._aes = AESGCM(key)

    def lock(self, plain: bytes, place: bytes = b"") -> bytes:
        """Encrypt bytes, so that they open only at the same place."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._aes.encrypt(nonce, plain, place)

    def unlock(self, locked: bytes, place: bytes = b"") -> bytes:
        return self._aes.decrypt(locked[:_NONCE_BYTES], locked[_NONCE_BYTES:], place)

    def encrypt(self, plaintext: bytes) -> tuple[str, bytes]:
        return NAME, self.lock(plaintext)

    def decrypt(self, ciphername: str, ciphertext: bytes) -> bytes:
        return self.unlock(ciphertext)

    @classmethod
    def of(cls, locked_key: str, storage_key: str) -> Self:
        """Open a data key that `new_locked_key` made."""
        stored = b64decode(locked_key)
        try:
            return cls(_stretch(storage_key, stored[:_SALT_BYTES]).unlock(stored[_SALT_BYTES:]))
        except InvalidTag:
            raise SetupError(
                "MATHTUTOR_STORAGE_KEY is not the key that the stored data was encrypted with."
                " Nothing was changed."
            ) from None


def new_locked_key(storage_key: str) -> str:
    """Make a data key, in a form that only the storage key opens."""
    salt = os.urandom(_SALT_BYTES)
    return b64encode(salt + _stretch(storage_key, salt).lock(AESGCM.generate_key(256))).decode()


def _stretch(storage_key: str, salt: bytes) -> Cipher:
    return Cipher(Scrypt(salt, length=32, n=2**15, r=8, p=1).derive(storage_key.encode()))
