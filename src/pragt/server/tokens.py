"""Ids, tokens, players' keys and the owner key, none of which can be guessed."""

import hashlib
import hmac
import re
import secrets

# Without the letters that are mistaken for digits, as links get read aloud. 16 of them: 80 bits.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz023456789"
_ID_LENGTH = 16
_PLAYER_KEY = re.compile(r"key-[\w-]{32}", re.ASCII)  # no token of a table has this length


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def table_id_for(content: str) -> str:
    """An id that only those who have the content can work out."""
    hashed = hashlib.sha256(content.encode()).digest()[:_ID_LENGTH]
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in hashed)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_player_key() -> str:
    return f"key-{new_token()}"


def is_player_key(token: str) -> bool:
    return _PLAYER_KEY.fullmatch(token) is not None


def digest(token: str) -> str:
    """What is stored of a token. It has 192 random bits, so a fast, unsalted hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class OwnerKey:
    """Proves that a browser was opened by whoever owns the data folder."""

    def __init__(self, key: str) -> None:
        self._key = key

    def matches(self, bearer: str | None) -> bool:
        return bearer is not None and hmac.compare_digest(digest(bearer), digest(self._key))

    @property
    def fingerprint(self) -> str:
        """Tells this server from others, and nothing of the key."""
        return self._signed("fingerprint")[:8]

    def spare_token(self, holder: str) -> str:
        """A second token for the owner's place at a table, as the first is only stored hashed.

        It tells nothing of the key, so a link that carries it gives away that one place.
        """
        return self._signed(holder)

    def repeatable_token(self, table_id: str, retry_key: str) -> str:
        """A token that a repeated request can be given again, although it is only stored hashed."""
        return self._signed(f"join {table_id} {retry_key}")  # no holder begins like this

    def _signed(self, text: str) -> str:
        return hmac.digest(self._key.encode(), text.encode(), "sha256")[:24].hex()
